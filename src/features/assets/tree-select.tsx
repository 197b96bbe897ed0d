import { Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';

/** An id, null for none, or undefined to leave as it is. */
export type Choice = number | null | undefined;

interface TreeSelectProps {
  tree: readonly { id: number; name: string; depth: number }[];
  value: Choice;
  onChange: (value: Choice) => void;
  /** What null is called. */
  none: string;
  /** Offers to leave as it is, for an edit of several assets. */
  keepable?: boolean;
  disabled?: boolean;
}

export const KEEP = 'Leave as it is';

/** Goes inside a `Field`, which labels it. */
export function TreeSelect({ tree, value, onChange, none, keepable, disabled }: TreeSelectProps): ReactNode {
  return (
    <Select
      disabled={disabled}
      value={value === null ? 'none' : (value ?? '')}
      onChange={(_event, data) => onChange(data.value === 'none' ? null : Number(data.value) || undefined)}
    >
      {keepable && <option value="">{KEEP}</option>}
      <option value="none">{none}</option>
      {tree.map(({ id, name, depth }) => (
        <option key={id} value={id}>
          {'\u2003'.repeat(depth) + name}
        </option>
      ))}
    </Select>
  );
}

import { Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { PALETTE } from '@/domain/palette';
import { KEEP } from './tree-select';

interface ColourSelectProps {
  /** Null for none, or undefined to leave as it is. */
  value: string | null | undefined;
  onChange: (value: string | null | undefined) => void;
  none: string;
  keepable?: boolean;
}

export function ColourSelect({ value, onChange, none, keepable }: ColourSelectProps): ReactNode {
  const isOwn = value && !Object.values(PALETTE).includes(value);
  return (
    <Field label="Colour">
      <Select
        value={value === null ? 'none' : (value ?? '')}
        select={{ style: value ? { boxShadow: `inset 5px 0 ${value}` } : {} }}
        onChange={(_event, data) => onChange(data.value === 'none' ? null : data.value || undefined)}
      >
        {keepable && <option value="">{KEEP}</option>}
        <option value="none">{none}</option>
        {isOwn && <option>{value}</option>}
        {Object.entries(PALETTE).map(([name, colour]) => (
          <option key={name} value={colour}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}

import { Field, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';

interface DaysFieldProps {
  label?: string;
  'aria-label'?: string;
  hint?: string;
  /** What an empty field means. */
  placeholder?: string;
  problem?: string;
  days: string;
  onChange: (days: string) => void;
}

export function DaysField({ label, hint, problem, days, onChange, ...input }: DaysFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint} validationMessage={problem}>
      <Input
        {...input}
        inputMode="numeric"
        style={{ width: 140 }}
        contentAfter={days ? <span>days</span> : undefined}
        value={days}
        onChange={(_event, { value }) => onChange(value)}
      />
    </Field>
  );
}

import { Field, Input } from '@fluentui/react-components';
import type { ReactNode } from 'react';

interface DayFieldProps {
  label: string;
  hint?: string;
  day: string;
  onChange: (day: string) => void;
}

export function DayField({ label, hint, day, onChange }: DayFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <Input type="date" max="9999-12-31" value={day} onChange={(_event, { value }) => onChange(value)} />
    </Field>
  );
}

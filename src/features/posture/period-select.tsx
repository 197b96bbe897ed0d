import { Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { offeredPeriods, type Period } from './periods';

export function PeriodSelect({
  period,
  onChange,
}: {
  period: Period;
  onChange: (id: string) => void;
}): ReactNode {
  const offered = offeredPeriods(new Date());
  const periods = offered.some(({ id }) => id === period.id) ? offered : [...offered, period];
  return (
    <Select aria-label="Period" value={period.id} onChange={(_event, { value }) => onChange(value)}>
      {periods.map(({ id, label }) => (
        <option key={id} value={id}>
          {label}
        </option>
      ))}
    </Select>
  );
}

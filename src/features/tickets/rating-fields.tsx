import { Field, Input, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { RiskRating } from '@/domain/risk';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';

interface RatingFieldProps {
  ratings: readonly RiskRating[];
  /** What choosing no rating means. */
  none: string;
  problem?: string;
  rating: RiskRating | undefined;
  onChange: (rating: RiskRating | undefined) => void;
}

export function RatingField({ ratings, none, problem, rating, onChange }: RatingFieldProps): ReactNode {
  return (
    <Field label="Rating" validationMessage={problem}>
      <Select
        value={rating ?? ''}
        onChange={(_event, { value }) => onChange(ratings.find((one) => one === value))}
      >
        <option value="">{none}</option>
        {ratings.map((one) => (
          <option key={one} value={one}>
            {RISK_LOOKS[one].label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function CvssField({ cvss, onChange }: { cvss: string; onChange: (cvss: string) => void }): ReactNode {
  return (
    <Field label="CVSS" hint="A CVSS 3.1 base vector, or a score from 0 to 10.">
      <Input
        placeholder="CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N"
        value={cvss}
        onChange={(_event, { value }) => onChange(value)}
      />
    </Field>
  );
}

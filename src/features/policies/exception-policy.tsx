import { Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import { DaysField } from './days-field';
import { daysProblem } from './policy';
import { PolicyCard } from './policy-card';

export function ExceptionPolicy(): ReactNode {
  return (
    <PolicyCard
      title="Exceptions and false positives"
      effect="Decisions already made stay as they are."
      draftOf={({ approvalRating, exceptionDays }) => ({ approvalRating, days: String(exceptionDays) })}
      changeOf={({ approvalRating, days }) =>
        daysProblem(days, 1) ? undefined : { approvalRating, exceptionDays: Number(days) }
      }
    >
      {({ approvalRating, days }, edit) => (
        <>
          <Field label="Require a second person’s approval" hint="Until then the ticket stays open.">
            <Select
              style={{ maxWidth: 260 }}
              value={approvalRating ?? ''}
              onChange={(_event, { value }) =>
                edit({ approvalRating: TICKET_RATINGS.find((one) => one === value) ?? null })
              }
            >
              <option value="">Never</option>
              {TICKET_RATINGS.map((rating, index) => (
                <option key={rating} value={rating}>
                  {`For ${RISK_LOOKS[rating].label}${index > 0 ? ' or worse' : ''}`}
                </option>
              ))}
            </Select>
          </Field>
          <DaysField
            label="Usual length of an exception"
            hint="Whoever makes one can choose another end date."
            problem={daysProblem(days, 1)}
            days={days}
            onChange={(text) => edit({ days: text })}
          />
        </>
      )}
    </PolicyCard>
  );
}

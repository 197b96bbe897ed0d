import { Field, Switch } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { TICKET_RATINGS } from '@/domain/remediation-policy';
import { DaysField } from './days-field';
import { daysProblem, type Policy, type PolicyChange } from './policy';
import { PolicyCard } from './policy-card';
import { RatingRows } from './rating-rows';

interface Draft {
  days: Record<string, string>;
  warningDays: string;
  restartOnReopen: boolean;
}

function draftOf({ ratings, warningDays, restartOnReopen }: Policy): Draft {
  const days = Object.fromEntries(
    ratings.map(({ riskRating, daysToFix }) => [riskRating, String(daysToFix ?? '')]),
  );
  return { days, warningDays: String(warningDays), restartOnReopen };
}

function deadlineProblem(days = ''): string | undefined {
  return days ? daysProblem(days, 1) : undefined;
}

function changeOf({ days, warningDays, restartOnReopen }: Draft): PolicyChange | undefined {
  if (Object.values(days).some(deadlineProblem) || daysProblem(warningDays, 0)) return undefined;
  const ratings = TICKET_RATINGS.map((riskRating) => ({
    riskRating,
    daysToFix: Number(days[riskRating]) || null,
  }));
  return { ratings, warningDays: Number(warningDays), restartOnReopen };
}

export function PatchingPolicy(): ReactNode {
  return (
    <PolicyCard
      title="Days to fix"
      effect="Open tickets get new deadlines, unless they have a custom due date."
      draftOf={draftOf}
      changeOf={changeOf}
    >
      {({ days, warningDays, restartOnReopen }, edit) => (
        <>
          <RatingRows>
            {(rating, label) => (
              <DaysField
                aria-label={`Days to fix ${label}`}
                placeholder="No deadline"
                problem={deadlineProblem(days[rating])}
                days={days[rating] ?? ''}
                onChange={(text) => edit({ days: { ...days, [rating]: text } })}
              />
            )}
          </RatingRows>
          <DaysField
            label="Warn before a deadline"
            hint="A ticket’s people are told this long before its deadline, and again if it is missed."
            problem={daysProblem(warningDays, 0)}
            days={warningDays}
            onChange={(text) => edit({ warningDays: text })}
          />
          <Field hint="Otherwise a reopened ticket keeps the deadline that it had.">
            <Switch
              label="Start the days afresh when a ticket reopens"
              checked={restartOnReopen}
              onChange={(_event, { checked }) => edit({ restartOnReopen: checked })}
            />
          </Field>
        </>
      )}
    </PolicyCard>
  );
}

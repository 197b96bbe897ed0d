import { Field, Radio, RadioGroup, Switch } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { PRIORITIES } from '@/domain/ticket';
import { PolicyCard } from './policy-card';
import { RatingRows } from './rating-rows';

export function PriorityPolicy(): ReactNode {
  return (
    <PolicyCard
      title="Priority by rating"
      effect="Open tickets follow, unless a person chose their priority."
      draftOf={({ ratings, raiseForCriticalAssets }) => ({
        ratings: ratings.map(({ riskRating, priority }) => ({ riskRating, priority })),
        raiseForCriticalAssets,
      })}
      changeOf={(draft) => draft}
    >
      {({ ratings, raiseForCriticalAssets }, edit) => (
        <>
          <RatingRows>
            {(riskRating, label) => (
              <RadioGroup
                layout="horizontal"
                aria-label={`Priority of ${label}`}
                value={ratings.find((one) => one.riskRating === riskRating)?.priority}
              >
                {PRIORITIES.map((priority) => (
                  <Radio
                    key={priority}
                    value={priority}
                    label={priority}
                    onChange={() =>
                      edit({
                        ratings: ratings.map((one) =>
                          one.riskRating === riskRating ? { riskRating, priority } : one,
                        ),
                      })
                    }
                  />
                ))}
              </RadioGroup>
            )}
          </RatingRows>
          <Field hint="An asset is critical when its confidentiality, integrity or availability requirement is high.">
            <Switch
              label="Raise by one step on critical assets"
              checked={raiseForCriticalAssets}
              onChange={(_event, { checked }) => edit({ raiseForCriticalAssets: checked })}
            />
          </Field>
        </>
      )}
    </PolicyCard>
  );
}

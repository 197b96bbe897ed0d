import { Field, ProgressBar, Radio, RadioGroup } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { useWatchedJobs, watchJob } from '@/api/watched-jobs';
import { type Grouping, GROUPINGS } from '@/domain/remediation-policy';
import { confirm } from '@/ui/confirm';
import { Muted } from '@/ui/detail-frame';
import { Loaded } from '@/ui/states';
import { SettingsCard } from '@/ui/settings-card';

const GroupingQuery = graphql(`
  query TicketGrouping {
    aggregationConfig {
      grouping
    }
  }
`);

const UpdateGrouping = graphql(`
  mutation UpdateTicketGrouping($grouping: TicketGrouping!) {
    updateAggregationConfig(grouping: $grouping) {
      job {
        id
      }
    }
  }
`);

const WORDS: Record<Grouping, [name: string, meaning: string]> = {
  ASSET_AND_CHECK: [
    'Per asset and check',
    'One ticket for a problem on an asset, wherever in it the problem occurs.',
  ],
  CHECK: ['Per check', 'One ticket for a problem across all the assets of one owner.'],
  OCCURRENCE: ['Per occurrence', 'One ticket for each place where a problem occurs.'],
};

const QUESTION = {
  title: 'Regroup all tickets?',
  message: 'Tickets are merged or split. No comment is lost, and every key still leads to a ticket.',
  confirmLabel: 'Regroup',
};

export function GroupingSettings(): ReactNode {
  const query = useGraphql(GroupingQuery, {});
  const [chosen, setChosen] = useState<Grouping>();
  const update = useGraphqlMutation(UpdateGrouping, {
    onSuccess: ({ updateAggregationConfig: { job } }) => watchJob(job.id, { download: false }),
  });
  const jobId = update.data?.updateAggregationConfig.job.id;
  const regrouping = useWatchedJobs(
    (watched) => jobId !== undefined && jobId in watched && !watched[jobId]?.dismissed,
  );
  const save = async (grouping: Grouping): Promise<void> => {
    if (await confirm(QUESTION)) update.mutate({ grouping });
  };
  return (
    <Loaded query={query}>
      {({ aggregationConfig: { grouping } }) => (
        <SettingsCard
          title="Grouping of findings"
          effect="Existing tickets are regrouped, and keep their comments."
          onSave={chosen && chosen !== grouping && !update.isPending ? () => save(chosen) : undefined}
        >
          <RadioGroup aria-label="Grouping" value={chosen ?? grouping}>
            {GROUPINGS.map((one) => (
              <Radio
                key={one}
                value={one}
                onChange={() => setChosen(one)}
                label={
                  <>
                    {WORDS[one][0]}
                    <br />
                    <Muted>{WORDS[one][1]}</Muted>
                  </>
                }
              />
            ))}
          </RadioGroup>
          {regrouping && (
            <Field label="Regrouping the tickets">
              <ProgressBar />
            </Field>
          )}
        </SettingsCard>
      )}
    </Loaded>
  );
}

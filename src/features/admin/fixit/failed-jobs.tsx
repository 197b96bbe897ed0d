import { Button } from '@fluentui/react-components';
import {
  ArrowClockwiseRegular,
  CheckmarkCircleRegular,
  DeleteRegular,
  InfoRegular,
} from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { confirm } from '@/ui/confirm';
import { Properties, Section } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { SelectionBar, useSelection } from '@/ui/table/selection';
import { CodeBlock } from '@/ui/text/code-block';
import { formatDateTime, RelativeTime } from '@/ui/time';

const POLL_MS = 10_000;

const FailedJobsQuery = graphql(`
  query FailedJobs($page: Int, $numberElements: Int) {
    failedJobs(page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      jobs {
        id
        kind
        organisationName
        scanId
        cause
        fault
        attempts
        endTime
        whyNoRetry
      }
    }
  }
`);

const Retry = graphql(`
  mutation RetryFailedJob($jobId: String!) {
    retryFailedJob(jobId: $jobId) {
      result
    }
  }
`);

const Discard = graphql(`
  mutation DiscardFailedJobs($jobIds: [String!]!) {
    discardFailedJobs(jobIds: $jobIds) {
      result
    }
  }
`);

type Job = ResultOf<typeof FailedJobsQuery>['failedJobs']['jobs'][number];

const nameOf = ({ kind, scanId }: Job): string => (scanId === null ? kind : `${kind}, scan ${scanId}`);
const causeOf = ({ cause, fault }: Job): string => (fault ? `Unexpected ${fault.split('\n')[0]}` : cause);

const COLUMNS: Column<Job>[] = [
  { id: 'kind', header: 'Job', width: 160, cell: nameOf },
  { id: 'cause', header: 'Cause', cell: (job) => <span title={causeOf(job)}>{causeOf(job)}</span> },
  {
    id: 'organisation',
    header: 'Organisation',
    width: 170,
    secondary: true,
    cell: (job) => job.organisationName,
  },
  {
    id: 'time',
    header: 'Failed',
    width: 136,
    secondary: true,
    cell: ({ endTime }) => endTime && <RelativeTime time={endTime} />,
  },
];

function JobDialog({ job, onClose }: { job: Job; onClose: () => void }): ReactNode {
  return (
    <FormDialog
      title={nameOf(job)}
      submitLabel="Close"
      cancelLabel={null}
      width={760}
      onSubmit={onClose}
      onClose={onClose}
    >
      <Properties
        values={{
          Cause: job.cause,
          Organisation: job.organisationName,
          Failed: job.endTime && formatDateTime(job.endTime),
          Attempts: job.attempts,
          'Job ID': job.id,
        }}
      />
      {job.fault && <CodeBlock code={job.fault} />}
      {job.whyNoRetry && <Notice type="info">It cannot be retried. {job.whyNoRetry}</Notice>}
    </FormDialog>
  );
}

export function FailedJobs({ view }: { view: ListView }): ReactNode {
  const variables = { page: view.page, numberElements: view.pageSize };
  const query = useGraphql(FailedJobsQuery, variables, { keepPrevious: true, poll: POLL_MS });
  const { jobs, pageInfo } = query.data?.failedJobs ?? {};
  const keys = jobs?.map(({ id }) => id) ?? [];
  const selection = useSelection(variables, keys, keys.length);
  const chosen = keys.filter((id) => selection.keys.has(id));
  const [shown, setShown] = useState<Job>();
  const retry = useGraphqlMutation(Retry, { success: 'The job is queued again' });
  const discard = useGraphqlMutation(Discard, { success: 'Discarded', onSuccess: selection.clear });

  const askToRetry = async (job: Job): Promise<void> => {
    const what =
      job.scanId === null
        ? 'The job runs again'
        : 'The scan starts from its beginning, and contacts any live target again,';
    const message = `${what} on behalf of ${job.organisationName}.`;
    if (await confirm({ title: `Retry ${nameOf(job)}?`, message, confirmLabel: 'Retry' }))
      retry.mutate({ jobId: job.id });
  };
  const askToDiscard = async (jobIds: string[]): Promise<void> => {
    const message =
      'A discarded job stays failed, and cannot be retried here. Findings that its scan had already saved get their tickets.';
    if (
      await confirm({
        title: `Discard ${counted(jobIds.length, 'job')}?`,
        message,
        confirmLabel: 'Discard',
        danger: true,
      })
    )
      discard.mutate({ jobIds });
  };
  const actionsOf = (job: Job): Action[] => [
    { label: 'Details', icon: <InfoRegular />, run: () => setShown(job) },
    {
      label: 'Retry',
      icon: <ArrowClockwiseRegular />,
      disabled: job.whyNoRetry !== null,
      run: () => askToRetry(job),
    },
    { label: 'Discard', icon: <DeleteRegular />, run: () => askToDiscard([job.id]) },
  ];

  return (
    <Section title="Failed jobs" bare>
      <DataTable
        label="Failed jobs"
        columns={[...COLUMNS, actionsColumn(nameOf, actionsOf)]}
        items={jobs}
        keyOf={({ id }) => id}
        query={query}
        view={view}
        count={pageInfo?.count}
        selection={selection}
        empty={<EmptyState title="No failed jobs" icon={<CheckmarkCircleRegular />} />}
      />
      {chosen.length > 0 && (
        <SelectionBar noun="job" selection={{ ...selection, size: chosen.length, matching: chosen.length }}>
          <Button size="small" icon={<DeleteRegular />} onClick={() => void askToDiscard(chosen)}>
            Discard
          </Button>
        </SelectionBar>
      )}
      {shown && <JobDialog job={shown} onClose={() => setShown(undefined)} />}
    </Section>
  );
}

import { ArrowClockwiseRegular, TicketDiagonalRegular } from '@fluentui/react-icons';
import { type ReactNode, useEffect, useState } from 'react';
import { ApiError } from '@/api/api-error';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { useWatchedJobs, watchJob } from '@/api/watched-jobs';
import { affectedPath } from '@/domain/affected';
import { isUnfinished } from '@/domain/scan';
import { Stack } from '@/ui/detail-frame';
import { announceExport, exportAction } from '@/ui/export-action';
import { Link } from '@/ui/link';
import { PageHeader } from '@/ui/page-header';
import { EmptyState, ErrorState, LoadingState } from '@/ui/states';
import type { ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RescanDialog, TicketsDialog } from './action-dialogs';
import { ANSWER_COLUMNS } from './answer-columns';
import { AnswerToolbar } from './answer-toolbar';
import { MatterCard } from './matter-card';
import { type AnswerRow, AnswerQuery, type Asked, countsOf } from './queries';
import { QuestionForm } from './question-form';

const Export = graphql(`
  mutation ExportAffected($question: AffectedQuestion!, $verdicts: [AffectedVerdict!], $search: String) {
    exportAffected(question: $question, verdicts: $verdicts, search: $search) {
      job {
        id
      }
    }
  }
`);

const POLL_MS = 4000;

const isRescanning = ({ rescan, isRescanWaiting }: AnswerRow): boolean =>
  isRescanWaiting || isUnfinished(rescan?.progress ?? '');

interface AffectedPageProps {
  asked: Asked;
  view: ListView;
  onChange: (asked: Asked) => void;
}

/** Render it anew for each question, so that no answer stays on screen under another. */
export function AffectedPage({ asked, view, onChange }: AffectedPageProps): ReactNode {
  const { question, verdict, search } = asked;
  const [dialog, setDialog] = useState<'rescan' | 'tickets'>();
  const isAsked = Boolean(question.id || (question.product && question.range));
  const scope = { question, verdicts: verdict && [verdict], search };
  const query = useGraphql(
    AnswerQuery,
    { ...scope, page: view.page, numberElements: view.pageSize },
    {
      enabled: isAsked,
      keepPrevious: true,
      poll: (result) => (result?.areWeAffected.rows.some(isRescanning) ? POLL_MS : false),
    },
  );
  const { refetch } = query;
  // A job that starts or ends may have given rows a ticket or a rescan.
  useEffect(() => (isAsked ? useWatchedJobs.subscribe(() => void refetch()) : undefined), [isAsked, refetch]);
  const exporting = useGraphqlMutation(Export, {
    onSuccess: ({ exportAffected: { job } }) => {
      watchJob(job.id);
      announceExport();
    },
  });

  const answer = query.data?.areWeAffected;
  const counts = answer && countsOf(answer);
  const refusal =
    query.error instanceof ApiError && query.error.code === 'BAD_INPUT' ? query.error.message : undefined;
  const open = counts ? counts.AFFECTED + counts.CANNOT_TELL : 0;
  const isEmpty = open + (counts?.NOT_AFFECTED ?? 0) === 0;
  const Dialog = dialog === 'rescan' ? RescanDialog : TicketsDialog;
  return (
    <>
      <PageHeader
        title={answer ? `Are we affected by ${answer.label}?` : 'Are we affected?'}
        trail={[{ label: 'Threat Center', to: '/threat' }]}
        description={
          <>
            For each asset and live build, from what scans last saw.{' '}
            <Link to="/docs/affected" appearance="inline">
              How it is decided
            </Link>
          </>
        }
        actions={
          answer && [
            exportAction(() => exporting.mutate(scope), isEmpty || exporting.isPending),
            {
              label: 'Rescan',
              icon: <ArrowClockwiseRegular />,
              permission: 'WRITE',
              disabled: isEmpty || (Boolean(answer.gap) && answer.affectedCount === 0),
              run: () => setDialog('rescan'),
            },
            {
              label: 'Open tickets',
              icon: <TicketDiagonalRegular />,
              permission: 'WRITE',
              disabled: open === 0,
              run: () => setDialog('tickets'),
            },
          ]
        }
      />
      <Stack>
        <QuestionForm
          title="Question"
          question={question}
          problem={refusal}
          onAsk={(next) =>
            affectedPath(next) === affectedPath(question) ? void refetch() : onChange({ question: next })
          }
        />
        {isAsked &&
          !answer &&
          !refusal &&
          (query.error ? <ErrorState error={query.error} onRetry={refetch} /> : <LoadingState />)}
        {answer && counts && (
          <>
            <MatterCard answer={answer} isTyped={!question.id} />
            <Stack gap={8}>
              <AnswerToolbar key={search} asked={asked} counts={counts} onChange={onChange} />
              <DataTable
                label="Answers"
                columns={ANSWER_COLUMNS}
                items={answer.rows}
                count={answer.pageInfo.count}
                view={view}
                keyOf={({ assetId, buildId }) => `${assetId} ${buildId}`}
                onClearFilters={verdict || search ? () => onChange({ question }) : undefined}
                empty={
                  <EmptyState title="You have no hosts or apps yet">
                    Scan one, or add it to the inventory.
                  </EmptyState>
                }
              />
            </Stack>
          </>
        )}
      </Stack>
      {dialog && counts && <Dialog {...asked} counts={counts} onClose={() => setDialog(undefined)} />}
    </>
  );
}

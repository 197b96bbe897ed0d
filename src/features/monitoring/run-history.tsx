import { HistoryRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { monitorPath, type MonitorTrigger } from '@/domain/monitor';
import { Section } from '@/ui/detail-frame';
import { EmptyState, Loaded } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { formatDateTime } from '@/ui/time';
import { pollFor, type Run, RunFields } from './monitors';
import { RunResult } from './run-result';
import { RunTargets } from './run-targets';

const RunsQuery = graphql(
  `
    query MonitorRuns($monitorId: Int!) {
      monitorRuns(monitorId: $monitorId, numberElements: -1) {
        runs {
          ...MonitorRunFields
        }
      }
    }
  `,
  [RunFields],
);

const TRIGGERS: Record<MonitorTrigger, string> = {
  SCHEDULE: 'On schedule',
  LATE: 'Made up late',
  MANUAL: 'On demand',
};

const COLUMNS: Column<Run>[] = [
  { id: 'time', header: 'Started', width: 200, cell: ({ startTime }) => formatDateTime(startTime) },
  { id: 'trigger', header: 'How', width: 130, secondary: true, cell: ({ trigger }) => TRIGGERS[trigger] },
  { id: 'assets', header: 'Assets', width: 80, secondary: true, cell: ({ tally }) => tally.total },
  { id: 'result', header: 'Result', cell: (run) => <RunResult run={run} /> },
];

/** One run in full, by default the latest, above the list of all that are kept. */
export function RunHistory({ monitorId, runId }: { monitorId: number; runId?: number }): ReactNode {
  const query = useGraphql(RunsQuery, { monitorId }, { poll: (result) => pollFor(result?.monitorRuns.runs) });
  const runs = query.data?.monitorRuns.runs ?? [];
  const shown = runs.find(({ id }) => id === runId) ?? runs[0];
  return (
    <>
      {shown && <RunTargets key={shown.id} run={shown} />}
      <Section title="History" bare>
        <Loaded query={query}>
          {() => (
            <LocalTable
              label="Runs"
              columns={COLUMNS}
              items={runs}
              pageSize={10}
              linkOf={({ id }) => `${monitorPath(monitorId)}?run=${id}`}
              empty={
                <EmptyState title="No runs yet" icon={<HistoryRegular />}>
                  The first starts at its time, or when you choose Run now.
                </EmptyState>
              }
            />
          )}
        </Loaded>
      </Section>
    </>
  );
}

import { ArrowUploadRegular, PlayRegular, SettingsRegular } from '@fluentui/react-icons';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { candidateFilterOf } from '@/domain/candidate-filter';
import { valuesOf } from '@/domain/filter';
import { DISCOVERY_SETUP_PATH } from '@/domain/potential-node';
import type { Action } from '@/ui/action';
import { Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { Loaded, LoadingState, NoMatchState } from '@/ui/states';
import type { ListView } from '@/ui/table/column';
import { CandidateTable } from './candidate-table';
import { DiscoveryToolbar, type ToolbarProps } from './discovery-toolbar';
import { LastRun } from './last-run';
import { NoCandidates } from './no-candidates';
import { isRunning, SeedsQuery, useLastRun, useStartDiscovery } from './runs';
import { UploadDialog } from './upload-dialog';
import { useExport } from './use-export';

const CandidateGraph = lazy(async () => ({ default: (await import('./candidate-graph')).CandidateGraph }));

/** The candidates that match the filters, as a list or a graph, under the report of the last run. */
export function Discovery({ view, ...toolbar }: ToolbarProps & { view: ListView }): ReactNode {
  const { filters, setFilters, display } = toolbar;
  const host = useHost();
  const [uploading, setUploading] = useState(false);
  const filter = candidateFilterOf(filters, new Date());
  const lastRun = useLastRun();
  const seeds = useGraphql(SeedsQuery, {});
  const settings = seeds.data?.discoverySettings;
  const starting = useStartDiscovery();

  const permission = 'ATTACK_SURFACE_AUDIT';
  const setUp: Action = {
    label: 'Set up',
    icon: <SettingsRegular />,
    permission,
    run: () => host.openLink(DISCOVERY_SETUP_PATH),
  };
  const upload: Action = {
    label: 'Upload',
    icon: <ArrowUploadRegular />,
    permission,
    run: () => setUploading(true),
  };
  const start: Action = {
    label: 'Run discovery',
    icon: <PlayRegular />,
    permission,
    primary: settings?.seeds.count !== 0,
    disabled: starting.isPending || isRunning(lastRun.data),
    run: starting.start,
  };
  const empty = filters.some(({ name }) => name !== 'state') ? (
    <NoMatchState onClear={() => setFilters(filters.filter(({ name }) => name === 'state'))} />
  ) : (
    <Loaded query={seeds}>
      {({ discoverySettings }) => (
        <Loaded query={lastRun}>
          {(run) => (
            <NoCandidates
              state={valuesOf(filters, 'state')[0]}
              run={run}
              seedCount={discoverySettings.seeds.count}
              setUp={discoverySettings.canChange ? { ...setUp, label: 'Set up discovery' } : undefined}
              start={start}
            />
          )}
        </Loaded>
      )}
    </Loaded>
  );
  return (
    <>
      <PageHeader
        title="Discovery"
        description="What may be yours. Nothing here is scanned before you confirm it."
        actions={[...(settings?.canChange ? [setUp, upload] : []), useExport(filter), start]}
      />
      <Stack gap={12}>
        {lastRun.data && <LastRun run={lastRun.data} nextTime={settings?.nextTime} />}
        <DiscoveryToolbar {...toolbar} />
        {display === 'list' ? (
          <CandidateTable filter={filter} view={view} empty={empty} />
        ) : (
          <Suspense fallback={<LoadingState />}>
            <CandidateGraph filter={filter} empty={empty} />
          </Suspense>
        )}
      </Stack>
      {uploading && <UploadDialog onClose={() => setUploading(false)} />}
    </>
  );
}

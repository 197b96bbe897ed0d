import { Button, ProgressBar } from '@fluentui/react-components';
import { ArrowDownloadRegular } from '@fluentui/react-icons';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { downloadFile } from '@/api/download';
import { useHost } from '@/api/host-context';
import { useGraphql } from '@/api/use-graphql';
import { ASSETS_PATH } from '@/domain/asset';
import { RUNNING_STATUSES } from '@/domain/job';
import { Muted, Properties, Row, Section, Stack } from '@/ui/detail-frame';
import { useAnchor } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { Loaded } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { Wrapped } from '@/ui/table/wrapped';
import { IMPORT_PATH } from '../paths';
import { ImportQuery, type ImportState } from './import-queries';

const POLL_MS = 1000;

const COLUMNS: Column<ImportState['assetImport']['refusals']['rows'][number]>[] = [
  { id: 'line', header: 'Line', width: 72, cell: ({ line }) => line },
  { id: 'asset', header: 'Asset', cell: ({ asset }) => <bdi title={asset}>{asset}</bdi> },
  { id: 'reason', header: 'Reason', cell: ({ reason }) => <Wrapped>{reason}</Wrapped> },
];

function Standing({ job, assetImport: { refused } }: ImportState): ReactNode {
  if (RUNNING_STATUSES.includes(job.status)) {
    return (
      <>
        <ProgressBar aria-label={job.title} thickness="large" value={job.progress} />
        <Muted>{job.step ?? 'Queued'}. It goes on if you leave this page.</Muted>
      </>
    );
  }
  if (job.status !== 'SUCCESS') {
    return (
      <Notice type="error">
        The import did not finish. {job.error} The rows counted below have landed, and importing the file
        again makes no duplicates.
      </Notice>
    );
  }
  return refused > 0 ? (
    <Notice type="warning">
      The import is done, except for the refused rows. Mend them and import them again.
    </Notice>
  ) : (
    <Notice type="success">The import is done.</Notice>
  );
}

export function ImportResult({ jobId }: { jobId: string }): ReactNode {
  const host = useHost();
  const anchor = useAnchor();
  const view = useListView();
  const query = useGraphql(
    ImportQuery,
    { jobId, page: view.page, rows: view.pageSize },
    {
      keepPrevious: true,
      poll: (state) => (state && RUNNING_STATUSES.includes(state.job.status) ? POLL_MS : false),
    },
  );
  const download = useMutation({
    mutationFn: () => downloadFile(host, `/apis/job/result/${jobId}/`, 'refused-rows.csv'),
  });
  return (
    <Loaded query={query}>
      {({ job, assetImport }) => (
        <Stack>
          <Section title={job.title}>
            <Standing job={job} assetImport={assetImport} />
            <Properties
              values={{
                Created: assetImport.created.toLocaleString('en'),
                Updated: assetImport.updated.toLocaleString('en'),
                'Left as they were': assetImport.skipped.toLocaleString('en'),
                Refused: assetImport.refused.toLocaleString('en'),
              }}
            />
            <Row>
              <Button as="a" appearance="primary" {...anchor(ASSETS_PATH)}>
                See the assets
              </Button>
              <Button as="a" {...anchor(IMPORT_PATH)}>
                Import another file
              </Button>
            </Row>
          </Section>
          {assetImport.refused > 0 && (
            <Section
              bare
              title="Refused rows"
              controls={
                job.hasResult && (
                  <Button size="small" icon={<ArrowDownloadRegular />} onClick={() => download.mutate()}>
                    Download refused rows
                  </Button>
                )
              }
            >
              <DataTable
                label="Refused rows"
                columns={COLUMNS}
                items={assetImport.refusals.rows}
                count={assetImport.refused}
                view={view}
                keyOf={({ line }) => line}
                empty={null}
              />
            </Section>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

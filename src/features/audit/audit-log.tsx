import { Button } from '@fluentui/react-components';
import { FolderZipRegular, HistoryRegular, InfoRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useMe } from '@/api/me';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { AUDIT_SEARCH_LIMIT } from '@/domain/audit';
import { missingFeature } from '@/domain/feature';
import type { Filter } from '@/domain/filter';
import { Muted, Stack } from '@/ui/detail-frame';
import { announceExport, exportAction } from '@/ui/export-action';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { formatDateTime } from '@/ui/time';
import { type AuditEntry, AuditsQuery, useAuditFilter } from './audits';
import { EntryDialog } from './entry-dialog';
import { EvidenceDialog } from './evidence-dialog';

const ExportAudits = graphql(`
  mutation ExportAudits($filter: AuditFilter) {
    exportAudits(filter: $filter) {
      job {
        id
      }
    }
  }
`);

function Subject({ subject, path, organisationId }: AuditEntry): ReactNode {
  const isHere = useMe()?.organisation?.id === organisationId;
  return (
    <span title={subject ?? undefined}>{path && isHere ? <Link to={path}>{subject}</Link> : subject}</span>
  );
}

function columnsOf(onOpen: (entry: AuditEntry) => void): Column<AuditEntry>[] {
  return [
    { id: 'time', header: 'Time', width: 180, cell: ({ createdTime }) => formatDateTime(createdTime) },
    {
      id: 'actor',
      header: 'Who',
      secondary: true,
      cell: ({ actor, origin }) => (
        <span title={origin ? `${actor} · ${origin}` : actor}>
          {actor} {origin && <Muted>· {origin}</Muted>}
        </span>
      ),
    },
    { id: 'action', header: 'Action', cell: ({ description }) => description },
    { id: 'subject', header: 'Subject', secondary: true, cell: (entry) => <Subject {...entry} /> },
    {
      id: 'details',
      header: 'Details',
      width: 48,
      unlabelled: true,
      cell: (entry) => (
        <Button
          appearance="subtle"
          size="small"
          icon={<InfoRegular />}
          title="Details"
          aria-label={`Details of entry ${entry.id}`}
          onClick={() => onOpen(entry)}
        />
      ),
    },
  ];
}

interface AuditLogProps {
  filters: readonly Filter[];
  view: ListView;
  onClearFilters?: () => void;
}

export function AuditLog({ filters, view, onClearFilters }: AuditLogProps): ReactNode {
  const [opened, setOpened] = useState<AuditEntry>();
  const [packing, setPacking] = useState(false);
  const filter = useAuditFilter(filters);
  const query = useGraphql(
    AuditsQuery,
    { filter, page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const page = query.data?.audits;
  const exporting = useGraphqlMutation(ExportAudits, {
    onSuccess: ({ exportAudits: { job } }) => {
      watchJob(job.id);
      announceExport();
    },
  });

  return (
    <>
      <PageHeader
        title="Audit log"
        description="Every change, sign-in, export and scan start, and who was behind it."
        actions={[
          exportAction(() => exporting.mutate({ filter }), !page || exporting.isPending),
          {
            label: 'Evidence pack',
            icon: <FolderZipRegular />,
            primary: true,
            disabled: !page || page.shownUntil !== null,
            run: () => setPacking(true),
          },
        ]}
      />
      <Stack gap={12}>
        {page?.shownUntil && (
          <Notice type="warning">
            The plan that included the audit log ended on {formatDateTime(page.shownUntil)}. Later entries are
            kept, and appear when it is renewed.
          </Notice>
        )}
        {page?.isSearchCut && (
          <Notice type="info">
            Only the newest {AUDIT_SEARCH_LIMIT.toLocaleString('en')} entries were searched for this text. Add
            a date, a user or an action, or export: the file searches them all.
          </Notice>
        )}
        {query.error?.message === missingFeature('AUDIT_LOG') ? (
          <Notice type="warning" action={<Link to="/plans/select">Plans</Link>}>
            {query.error.message} Entries are recorded meanwhile.
          </Notice>
        ) : (
          <div>
            <DataTable
              label="Audit log"
              columns={columnsOf(setOpened)}
              items={page?.audits}
              count={page?.pageInfo.count}
              query={query}
              view={view}
              keyOf={({ id }) => id}
              onClearFilters={onClearFilters}
              empty={<EmptyState title="Nothing has been recorded yet" icon={<HistoryRegular />} />}
            />
          </div>
        )}
        {page?.isCountCut && (
          <Muted>There are more entries than are counted here. Search by date to go far back.</Muted>
        )}
      </Stack>
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
      {packing && <EvidenceDialog onClose={() => setPacking(false)} />}
    </>
  );
}

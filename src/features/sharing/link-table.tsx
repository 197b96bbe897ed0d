import { SearchBox, Switch } from '@fluentui/react-components';
import { LinkDismissRegular, ShareRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { verdictPath } from '@/domain/release-verdict';
import type { LinkState } from '@/domain/sharing';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { formatDate, formatDateTime, RelativeTime } from '@/ui/time';
import type { Tone } from '@/ui/tones';
import { RevokeShareLink, type ShareLinkRow, ShareLinksQuery } from './queries';

const STATES: Record<LinkState, [label: string, tone: Tone, why?: string]> = {
  ACTIVE: ['Active', 'green'],
  EXPIRED: ['Expired', 'grey'],
  REVOKED: ['Revoked', 'grey'],
  DELETED: ['Deleted', 'grey', 'What it led to was deleted.'],
  SUSPENDED: [
    'Suspended',
    'yellow',
    'Its maker may no longer see what it leads to. It works again if they regain access.',
  ],
};

function kindOf({ vulnerabilityId, verdict }: ShareLinkRow): string {
  if (verdict) return 'Verdict';
  return vulnerabilityId === null ? 'Scan' : 'Finding';
}

const titleOf = (link: ShareLinkRow): string | null =>
  link.vulnerabilityId === null ? link.scanTitle : link.vulnerabilityTitle;

function Subject({ link }: { link: ShareLinkRow }): ReactNode {
  const { scanId, vulnerabilityId, state } = link;
  const title = titleOf(link);
  if (title === null || state === 'DELETED') return <Muted>{title ?? 'No longer available'}</Muted>;
  const path = `/scan${scanId === null ? '' : `/${scanId}`}${vulnerabilityId === null ? '' : `/vuln/id/${vulnerabilityId}`}`;
  return (
    <Link to={link.verdict && scanId !== null ? verdictPath(scanId) : path} title={title}>
      {title}
    </Link>
  );
}

const COLUMNS: Column<ShareLinkRow>[] = [
  { id: 'subject', header: 'Opens', cell: (link) => <Subject link={link} /> },
  { id: 'kind', header: 'Kind', width: 76, secondary: true, cell: kindOf },
  { id: 'label', header: 'For', width: 140, cell: ({ label }) => <span title={label}>{label}</span> },
  {
    id: 'maker',
    header: 'Made by',
    width: 130,
    secondary: true,
    cell: ({ createdBy }) => createdBy?.displayName,
  },
  {
    id: 'state',
    header: 'State',
    width: 110,
    secondary: true,
    cell: ({ state }) => {
      const [label, tone, why] = STATES[state];
      return (
        <span title={why}>
          <Chip tone={tone}>{label}</Chip>
        </span>
      );
    },
  },
  {
    id: 'expiry',
    header: 'Expiry',
    width: 116,
    secondary: true,
    cell: ({ expiryTime }) => <span title={formatDateTime(expiryTime)}>{formatDate(expiryTime)}</span>,
  },
  {
    id: 'lastUse',
    header: 'Last used',
    width: 128,
    secondary: true,
    cell: ({ lastUsedTime }) => (lastUsedTime ? <RelativeTime time={lastUsedTime} /> : <Muted>Never</Muted>),
  },
  {
    id: 'visits',
    header: 'Opened',
    width: 76,
    align: 'end',
    secondary: true,
    cell: ({ openCount }) => openCount.toLocaleString('en'),
  },
];

export function LinkTable(): ReactNode {
  const [search, setSearch] = useState('');
  const [includeEnded, setIncludeEnded] = useState(false);
  const view = useListView();
  const query = useGraphql(
    ShareLinksQuery,
    { search, includeEnded, page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const revocation = useGraphqlMutation(RevokeShareLink, { success: 'Link revoked' });

  async function revoke({ id }: ShareLinkRow): Promise<void> {
    const message = 'It stops working at once, for everyone who has it. This cannot be undone.';
    if (await confirm({ title: 'Revoke this link?', message, confirmLabel: 'Revoke', danger: true }))
      revocation.mutate({ id });
  }
  function refilter(change: () => void): void {
    change();
    view.onPaging({ page: 1, pageSize: view.pageSize });
  }
  const actions: Column<ShareLinkRow> = actionsColumn<ShareLinkRow>(
    (link) => link.label || (titleOf(link) ?? 'this link'),
    (link) =>
      link.state === 'ACTIVE' || link.state === 'SUSPENDED'
        ? [{ label: 'Revoke', icon: <LinkDismissRegular />, permission: 'WRITE', run: () => revoke(link) }]
        : [],
  );

  return (
    <Section bare title="Links">
      <Row>
        <SearchBox
          aria-label="Filter links"
          placeholder="Filter links"
          value={search}
          onChange={(_event, { value }) => refilter(() => setSearch(value))}
        />
        <Switch
          label="Show ended links"
          checked={includeEnded}
          onChange={(_event, { checked }) => refilter(() => setIncludeEnded(checked))}
        />
      </Row>
      <DataTable
        label="Share links"
        columns={[...COLUMNS, actions]}
        items={query.data?.shareLinks.shareLinks}
        count={query.data?.shareLinks.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        onClearFilters={search ? () => setSearch('') : undefined}
        empty={
          <EmptyState title={includeEnded ? 'No links yet' : 'No link is active'} icon={<ShareRegular />}>
            Press Share on a{' '}
            <Link appearance="inline" to="/scan/list">
              scan
            </Link>{' '}
            or a finding to show it to someone who has no account.
          </EmptyState>
        }
      />
    </Section>
  );
}

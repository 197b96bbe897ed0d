import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { Muted, Section } from '@/ui/detail-frame';
import { Loaded } from '@/ui/states';
import { PagerIfNeeded } from '@/ui/table/pager';
import { useListView } from '@/ui/table/use-list-view';
import { FindingCard } from './finding-card';
import { FindingsQuery } from './finding-queries';
import type { TicketProps } from './ticket-query';
import { useRefreshWith } from './use-refresh';

export function Findings({ ticket }: TicketProps): ReactNode {
  const view = useListView();
  const query = useGraphql(
    FindingsQuery,
    { key: ticket.key, page: view.page, rows: view.pageSize },
    { keepPrevious: true },
  );
  useRefreshWith(ticket, query.refetch);
  if (ticket.vulnerabilities.vulnerabilities.length === 0) return null;
  const count = query.data?.ticket.vulnerabilities.pageInfo.count ?? 0;
  return (
    <Section
      title="Findings"
      controls={count > 1 && <Muted>{`${ticket.openFindingCount} of ${count} open`}</Muted>}
    >
      <Loaded query={query}>
        {(data) =>
          data.ticket.vulnerabilities.vulnerabilities.map((finding, index) => (
            <FindingCard key={finding.id} finding={finding} startsOpen={index === 0} />
          ))
        }
      </Loaded>
      <PagerIfNeeded view={view} count={count} />
    </Section>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import type { ResultOf, VariablesOf } from 'gql.tada';
import { useGraphql } from '@/api/use-graphql';
import { TICKET_ORDERS, type TicketFilter } from '@/domain/ticket-filter';
import type { Paging, Sort } from '@/ui/table/column';
import { TicketsQuery } from './ticket-queries';

const POLL_MS = 30_000;

export const DEFAULT_TICKET_SORT: Sort = { by: 'priority', descending: false };

export function orderOf(sort?: Sort): Pick<VariablesOf<typeof TicketsQuery>, 'orderBy' | 'sort'> {
  return {
    orderBy: TICKET_ORDERS.find((order) => order === sort?.by),
    sort: sort?.descending ? 'DESC' : 'ASC',
  };
}

export function useTickets(
  filter: TicketFilter<string>,
  { page, pageSize, sort }: Paging & { sort?: Sort },
  failure?: string,
): UseQueryResult<ResultOf<typeof TicketsQuery>> {
  const variables = { filter, page, rows: pageSize, ...orderOf(sort) };
  return useGraphql(TicketsQuery, variables, { keepPrevious: true, poll: POLL_MS, failure });
}

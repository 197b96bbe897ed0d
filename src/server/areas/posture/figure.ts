import type { Filter } from '@/domain/filter';
import { pathWithQuery } from '@/domain/portal-path';
import type { RiskRating } from '@/domain/risk';
import { OPEN_STATUSES, type TicketStatus } from '@/domain/ticket';
import { TICKETS_PATH } from '@/domain/ticket-links';
import type { Span } from './period';

/** A count, with the list that holds exactly those rows. */
export interface Figure {
  count: number;
  path: string;
}

export const tag = (name: string, value = ''): Filter => ({ name, value });

export const FIXED_STATUSES: readonly TicketStatus[] = ['FIXED', 'FIXED_VERIFIED'];
export const OPEN = OPEN_STATUSES.map((status) => tag('status', status));
export const FIXED = FIXED_STATUSES.map((status) => tag('status', status));

/** No rating means any. */
export const rated = (risk: RiskRating | null): Filter[] => (risk ? [tag('risk', risk)] : []);

export function during(date: string, { start, end }: Span): Filter[] {
  return [tag(`${date}After`, start), tag(`${date}Before`, end)];
}

export function ticketFigure(count: number, ...filters: (Filter | Filter[])[]): Figure {
  return { count, path: pathWithQuery(TICKETS_PATH, filters.flat()) };
}

export function total<Row>(rows: Row[], countOf: (row: Row) => number | false): number {
  return rows.reduce((sum, row) => sum + (countOf(row) || 0), 0);
}

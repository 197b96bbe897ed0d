import type { Filter } from './filter';
import { pathWithQuery } from './portal-path';
import { OPEN_STATUSES } from './ticket';

export const TICKETS_PATH = '/remediation/tickets';
export const EXCEPTIONS_PATH = '/remediation/exceptions';

/** Filters of the ticket list by name, such as `{ risk: 'HIGH', unassigned: '' }`. */
export type TicketConditions = Record<string, string | number | readonly string[]>;

export const STILL_OPEN = { status: OPEN_STATUSES };

export function ticketFilters(conditions: TicketConditions): Filter[] {
  return Object.entries(conditions).flatMap(([name, values]) =>
    [values].flat().map((value) => ({ name, value: String(value) })),
  );
}

export function ticketsPath(conditions: TicketConditions): string {
  return pathWithQuery(TICKETS_PATH, ticketFilters(conditions));
}

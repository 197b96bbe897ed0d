// The `filter.query` of a rule or a saved search: JSON text of a list of `{ name, selected }`.
import { ASSET_FILTER_FIELDS, assetFilterOf, type AssetFilter } from './asset-filter';
import { Refusal } from './errors';
import { checkedFilter, fieldOf, type Filter, type FilterField } from './filter';
import { ticketFilterOf, type TicketFilter } from './ticket-filter';

export function writeSavedQuery(filters: readonly Filter[], fields: readonly FilterField[]): string {
  return JSON.stringify(
    filters.map(({ name, value }) => {
      const field = fieldOf(fields, name);
      return { name, selected: value, type: field?.type, description: field?.label };
    }),
  );
}

/** The server has checked that the query is a list of named filters. */
export function readSavedQuery(query: string): Filter[] {
  const saved = JSON.parse(query) as { name: string; selected?: unknown }[];
  return saved.flatMap(({ name, selected }) =>
    [selected ?? ''].flat().map((value) => ({ name, value: String(value) })),
  );
}

// A list shrugs off a filter that it does not know. Here that would widen what is changed or scanned.

export function assetFilterOfQuery(query: string, now: Date): AssetFilter<string> {
  const filters = readSavedQuery(query).map(({ name, value }) => {
    const field = fieldOf(ASSET_FILTER_FIELDS, name);
    if (!field) throw new Refusal(`Assets have no filter named "${name}".`);
    return checkedFilter(field, name.startsWith('!'), value);
  });
  return assetFilterOf(filters, now);
}

export function ticketFilterOfQuery(query: string, now: Date): TicketFilter<string> {
  const filters = readSavedQuery(query);
  const unknown = filters.find((filter) => Object.keys(ticketFilterOf([filter], now)).length === 0);
  if (unknown) throw new Refusal(`Tickets cannot be filtered by "${unknown.name}:${unknown.value}".`);
  return ticketFilterOf(filters, now);
}

import { useSearch } from '@tanstack/react-router';
import type { Filter } from '@/domain/filter';
import { pathWithQuery } from '@/domain/portal-path';

type Query = Record<string, string | string[] | undefined>;

/** Plain `risk=HIGH&risk=LOW`, in place of the router's own form, which reads values as JSON. */
export function parseQuery(text: string): Query {
  const params = new URLSearchParams(text);
  const oneOrAll = (values: string[]): Query[string] => (values.length > 1 ? values : values[0]);
  return Object.fromEntries([...params.keys()].map((name) => [name, oneOrAll(params.getAll(name))]));
}

function pairsOf(query: Query): Filter[] {
  return Object.entries(query).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => ({ name, value })),
  );
}

export function stringifyQuery(query: Query): string {
  return pathWithQuery('', pairsOf(query));
}

export function useQueryPairs(): Filter[] {
  return pairsOf(useSearch({ strict: false }));
}

export function useQueryValue(name: string): string | undefined {
  return useQueryPairs().find((pair) => pair.name === name)?.value;
}

import { request } from '@/api/client';
import { graphql } from '@/api/graphql';
import type { Host } from '@/api/host';
import { useGraphql } from '@/api/use-graphql';
import type { FieldName } from '@/domain/asset-query/query';
import { type Filter, type FilterOption, valuesOf } from '@/domain/filter';

const SearchValuesQuery = graphql(`
  query AssetSearchValues($field: String!, $search: String, $tagNames: [String!]) {
    assetSearchValues(field: $field, search: $search, tagNames: $tagNames)
  }
`);

const FRESH_MS = 30_000;

/** Offered after the inventory's own. */
const COMMON_VALUES: Partial<Record<FieldName, string[]>> = {
  'service.port': ['20', '21', '22', '23', '25', '53', '80', '110', '143', '443', '3389'],
  'service.protocol': ['ftp', 'ssh', 'telnet', 'smtp', 'dns', 'http', 'pop3', 'imap', 'https', 'rdp'],
  'dns.record': ['A', 'AAAA', 'CNAME', 'MX', 'NS', 'PTR', 'SOA', 'SRV', 'TXT'],
};

function withCommon(field: FieldName, real: readonly string[] = []): string[] {
  const known = new Set(real.map((value) => value.toLowerCase()));
  return [...real, ...(COMMON_VALUES[field] ?? []).filter((value) => !known.has(value.toLowerCase()))];
}

/** Suggestions are only a help, so a failure gives fewer of them and no error. */
export async function fetchSearchValues(host: Host, field: FieldName, search: string): Promise<string[]> {
  const reply = await request(host, SearchValuesQuery, { field, search }).catch(() => undefined);
  return withCommon(field, reply?.assetSearchValues);
}

function useSearchValues(field: FieldName, search: string, tagNames?: string[]): string[] {
  const options = { keepPrevious: true, staleTime: FRESH_MS };
  const { data } = useGraphql(SearchValuesQuery, { field, search, tagNames }, options);
  return withCommon(field, data?.assetSearchValues);
}

export function suggesting(field: FieldName): (draft: readonly Filter[], typed: string) => FilterOption[] {
  return function useOptions(draft, typed) {
    const tagNames = field === 'tag.value' ? valuesOf(draft, 'tag') : undefined;
    return useSearchValues(field, typed, tagNames).map((value) => ({ value, label: value }));
  };
}

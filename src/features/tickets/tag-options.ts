import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { type Filter, type FilterOption, valuesOf } from '@/domain/filter';

const TicketTagsQuery = graphql(`
  query TicketTags($names: [String!]) {
    ticketTags(names: $names) {
      name
      value
    }
  }
`);

function useOptions(part: 'name' | 'value', failure: string, names?: string[]): FilterOption[] {
  const tags = useGraphql(TicketTagsQuery, { names }, { failure, announce: true }).data?.ticketTags ?? [];
  return [...new Set(tags.map((tag) => tag[part]))].filter(Boolean).map((value) => ({ value, label: value }));
}

export function useTagNames(): FilterOption[] {
  return useOptions('name', 'Could not fetch tag names.');
}

/** Of the tag names in the panel, if it has any. */
export function useTagValues(draft: readonly Filter[]): FilterOption[] {
  const names = valuesOf(draft, 'tag');
  const whose = names.length > 0 ? ` for tag ${names.join(', ')}` : '';
  return useOptions('value', `Could not fetch tag values${whose}`, names);
}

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

function useOptions(part: 'name' | 'value', names?: string[]): FilterOption[] {
  const tags = useGraphql(TicketTagsQuery, { names }).data?.ticketTags ?? [];
  return [...new Set(tags.map((tag) => tag[part]))].filter(Boolean).map((value) => ({ value, label: value }));
}

export function useTagNames(): FilterOption[] {
  return useOptions('name');
}

/** Of the tag names in the panel, if it has any. */
export function useTagValues(draft: readonly Filter[]): FilterOption[] {
  return useOptions('value', valuesOf(draft, 'tag'));
}

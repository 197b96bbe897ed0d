import { parseTag, type TagName } from '@/domain/tag-text';
import { graphql } from './graphql';
import { useGraphql } from './use-graphql';

const SuggestionsQuery = graphql(`
  query TagSuggestions($searches: [String!]) {
    tags(numberElements: 50, searches: $searches, orderBy: name) {
      tags {
        name
        value
      }
    }
  }
`);

/** The organisation's tags that fit what was typed. Assets and tickets share them. */
export function useTagSuggestions(typed: string): TagName[] {
  const searches = Object.values(parseTag(typed)).filter(Boolean);
  return useGraphql(SuggestionsQuery, { searches }, { keepPrevious: true }).data?.tags.tags ?? [];
}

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
  const options = { keepPrevious: true, failure: 'Error fetching tags.', announce: true };
  return useGraphql(SuggestionsQuery, { searches }, options).data?.tags.tags ?? [];
}

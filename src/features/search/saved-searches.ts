import type { ResultOf } from 'gql.tada';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { type Filter, validFilters } from '@/domain/filter';
import { readSavedQuery } from '@/domain/saved-query';
import { confirm } from '@/ui/confirm';
import type { SearchArea } from '@/ui/search-area';

export const SavedSearchesQuery = graphql(`
  query SavedSearches($context: String) {
    rules(context: $context, numberElements: -1) {
      rules {
        id
        name
        context
        sharedWithOrganisation
        canEdit
        filter {
          query
        }
      }
    }
  }
`);

export type SavedSearch = ResultOf<typeof SavedSearchesQuery>['rules']['rules'][number];

const DeleteRule = graphql(`
  mutation DeleteRule($ruleId: Int!) {
    deleteRule(ruleId: $ruleId) {
      result
    }
  }
`);

export function useDeleteSavedSearch(): (search: SavedSearch) => Promise<void> {
  const { mutate } = useGraphqlMutation(DeleteRule, { success: 'Saved search deleted' });
  return async ({ id, name, sharedWithOrganisation }) => {
    const message = `“${name}” will be gone${sharedWithOrganisation ? ' for everyone in the organisation' : ''}.`;
    if (
      await confirm({ title: 'Delete this saved search?', message, confirmLabel: 'Delete', danger: true })
    ) {
      mutate({ ruleId: id });
    }
  };
}

export function savedFilters({ filter }: SavedSearch, { fields }: SearchArea): Filter[] {
  return validFilters(readSavedQuery(filter.query), fields);
}

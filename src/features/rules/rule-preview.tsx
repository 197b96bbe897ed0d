import { SearchRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { useGraphql } from '@/api/use-graphql';
import { RULE_SUBJECTS, type RuleContext } from '@/domain/rule';
import { counted } from '@/domain/wording';
import { EmptyState } from '@/ui/states';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { PreviewQuery } from './rules';

type Match = ResultOf<typeof PreviewQuery>['previewRule']['records'][number];

interface RulePreviewProps {
  context: RuleContext;
  query: string;
  /** In the editor rows lead nowhere, so that a stray click loses no work. */
  linked?: boolean;
}

export function RulePreview({ context, query: text, linked }: RulePreviewProps): ReactNode {
  const view = useListView();
  const variables = { context, query: text, page: view.page, numberElements: view.pageSize };
  const query = useGraphql(PreviewQuery, variables, { keepPrevious: true });
  const { noun } = RULE_SUBJECTS[context];
  const count = query.data?.previewRule.pageInfo.count ?? 0;
  return (
    <DataTable<Match>
      label="Preview"
      columns={[
        {
          id: 'label',
          header: `Matches ${counted(count, noun)} now`,
          cell: ({ label }) => <span title={label}>{label}</span>,
        },
      ]}
      items={query.data?.previewRule.records}
      count={count > view.pageSize || view.page > 1 ? count : undefined}
      query={query}
      view={view}
      keyOf={({ id }) => id}
      linkOf={linked ? ({ path }) => path : undefined}
      empty={<EmptyState title={`No ${noun} matches now`} icon={<SearchRegular />} />}
    />
  );
}

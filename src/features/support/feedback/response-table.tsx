import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { Muted } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { RichText } from '@/ui/text/rich-text';
import { RelativeTime } from '@/ui/time';

const ResponsesQuery = graphql(`
  query FeedbackResponses($questionId: Int!, $page: Int, $numberElements: Int) {
    feedbackResponses(questionId: $questionId, page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      responses {
        id
        rating
        choice
        text
        referer
        email
        organisationName
        createdTime
      }
    }
  }
`);

type Response = ResultOf<typeof ResponsesQuery>['feedbackResponses']['responses'][number];

const COLUMNS: Column<Response>[] = [
  {
    id: 'answer',
    header: 'Answer',
    cell: ({ rating, choice, text }) => (
      <RichText
        format="PLAIN"
        text={[rating && `${rating} of 5`, choice, text].filter(Boolean).join(' · ')}
      />
    ),
  },
  {
    id: 'from',
    header: 'From',
    width: 280,
    secondary: true,
    cell: ({ email, organisationName }) => (
      <span title={`${email} of ${organisationName}`}>
        {email} <Muted>of {organisationName}</Muted>
      </span>
    ),
  },
  {
    id: 'page',
    header: 'Page',
    width: 180,
    secondary: true,
    cell: ({ referer }) => <span title={referer}>{referer}</span>,
  },
  {
    id: 'time',
    header: 'When',
    width: 130,
    secondary: true,
    cell: (one) => <RelativeTime time={one.createdTime} />,
  },
];

export function ResponseTable({ questionId }: { questionId: number }): ReactNode {
  const view = useListView();
  const variables = { questionId, page: view.page, numberElements: view.pageSize };
  const query = useGraphql(ResponsesQuery, variables, { keepPrevious: true });
  const page = query.data?.feedbackResponses;
  return (
    <DataTable
      label="Answers"
      columns={COLUMNS}
      items={page?.responses}
      keyOf={({ id }) => id}
      query={query}
      view={view}
      count={page?.pageInfo.count}
      empty={<EmptyState title="No answers yet" />}
    />
  );
}

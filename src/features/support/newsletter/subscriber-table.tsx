import { DeleteRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { watchJob } from '@/api/watched-jobs';
import { NEWSLETTER_PATH, type SubscriberStatus } from '@/domain/newsletter';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { announceExport, exportAction } from '@/ui/export-action';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RelativeTime } from '@/ui/time';

const SubscribersQuery = graphql(`
  query NewsletterSubscribers($page: Int, $numberElements: Int) {
    newsletterSubscribers(page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      subscribers {
        id
        email
        status
        requestTime
      }
    }
  }
`);

const RemoveSubscriber = graphql(`
  mutation RemoveNewsletterSubscriber($subscriberId: String!) {
    removeNewsletterSubscriber(subscriberId: $subscriberId) {
      result
    }
  }
`);

const ExportSubscribers = graphql(`
  mutation ExportNewsletterSubscribers {
    exportNewsletterSubscribers {
      job {
        id
      }
    }
  }
`);

type Subscriber = ResultOf<typeof SubscribersQuery>['newsletterSubscribers']['subscribers'][number];

const STATUSES: Record<SubscriberStatus, ReactNode> = {
  CONFIRMED: <Chip tone="green">Confirmed</Chip>,
  PENDING: <Chip tone="yellow">Asked to confirm</Chip>,
  UNCONFIRMED: <Chip title="Signed up while this server could send no mail">Unconfirmed</Chip>,
};

const COLUMNS: Column<Subscriber>[] = [
  { id: 'email', header: 'Email', cell: ({ email }) => email },
  { id: 'status', header: 'Status', width: 150, cell: ({ status }) => STATUSES[status] },
  {
    id: 'time',
    header: 'Signed up',
    width: 150,
    secondary: true,
    cell: ({ requestTime }) => <RelativeTime time={requestTime} />,
  },
];

export function useSubscriberExport(): Action {
  const start = useGraphqlMutation(ExportSubscribers, {
    onSuccess: ({ exportNewsletterSubscribers: { job } }) => {
      watchJob(job.id);
      announceExport();
    },
  });
  return exportAction(() => start.mutate({}), start.isPending);
}

export function SubscriberTable({ view }: { view: ListView }): ReactNode {
  const variables = { page: view.page, numberElements: view.pageSize };
  const query = useGraphql(SubscribersQuery, variables, { keepPrevious: true });
  const remove = useGraphqlMutation(RemoveSubscriber, { success: 'Subscriber removed' });
  const page = query.data?.newsletterSubscribers;
  const actions = actionsColumn<Subscriber>(
    ({ email }) => email,
    ({ id, email }) => [
      {
        label: 'Remove',
        icon: <DeleteRegular />,
        run: async () =>
          (await confirm({ title: `Remove ${email}?`, confirmLabel: 'Remove', danger: true })) &&
          remove.mutate({ subscriberId: id }),
      },
    ],
  );
  return (
    <DataTable
      label="Subscribers"
      columns={[...COLUMNS, actions]}
      items={page?.subscribers}
      keyOf={({ id }) => id}
      query={query}
      view={view}
      count={page?.pageInfo.count}
      empty={
        <EmptyState title="No subscribers yet">
          Visitors sign up on the{' '}
          <Link to={NEWSLETTER_PATH} appearance="inline">
            newsletter page
          </Link>
          , which the footer offers them.
        </EmptyState>
      }
    />
  );
}

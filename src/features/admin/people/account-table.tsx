import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { Muted, Section } from '@/ui/detail-frame';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { formatDate, RelativeTime } from '@/ui/time';
import { FindBox } from '../find-box';

const AccountsQuery = graphql(`
  query ServerAccounts($page: Int, $numberElements: Int, $search: String) {
    serverAccounts(page: $page, numberElements: $numberElements, search: $search) {
      pageInfo {
        count
      }
      accounts {
        id
        email
        name
        isStaff
        hasOtpEnabled
        organisationCount
        createdTime
        lastSeenTime
      }
    }
  }
`);

const UpdateStaff = graphql(`
  mutation UpdateStaff($userId: Int!, $isStaff: Boolean!) {
    updateStaff(userId: $userId, isStaff: $isStaff) {
      result
    }
  }
`);

type Account = ResultOf<typeof AccountsQuery>['serverAccounts']['accounts'][number];

const COLUMNS: Column<Account>[] = [
  {
    id: 'email',
    header: 'Account',
    cell: ({ email, name }) => (
      <>
        {email} <Muted>{name}</Muted>
      </>
    ),
  },
  {
    id: 'staff',
    header: 'Staff',
    width: 76,
    cell: ({ isStaff }) => isStaff && <Chip tone="teal">Staff</Chip>,
  },
  {
    id: 'otp',
    header: 'One-time codes',
    width: 124,
    secondary: true,
    cell: ({ hasOtpEnabled }) => (hasOtpEnabled ? 'On' : 'Off'),
  },
  {
    id: 'organisations',
    header: 'Organisations',
    width: 116,
    align: 'end',
    secondary: true,
    cell: (account) => account.organisationCount,
  },
  {
    id: 'created',
    header: 'Created',
    width: 124,
    secondary: true,
    cell: ({ createdTime }) => formatDate(createdTime),
  },
  {
    id: 'seen',
    header: 'Last seen',
    width: 136,
    secondary: true,
    cell: ({ lastSeenTime: time }) => (time ? <RelativeTime time={time} /> : <Muted>Logged out</Muted>),
  },
];

export function AccountTable(): ReactNode {
  const view = useListView();
  const [search, setSearch] = useState('');
  const query = useGraphql(
    AccountsQuery,
    { page: view.page, numberElements: view.pageSize, search },
    { keepPrevious: true },
  );
  const { accounts, pageInfo } = query.data?.serverAccounts ?? {};
  const update = useGraphqlMutation(UpdateStaff, { success: 'Staff updated' });
  const actionsOf = ({ id, email, isStaff }: Account): Action[] => {
    const label = isStaff ? 'Remove from staff' : 'Make staff';
    const message = isStaff
      ? `${email} loses these pages at once.`
      : `${email} can then change this server's settings, and who else is staff. Check that you know who holds this account.`;
    const run = async (): Promise<void> => {
      if (await confirm({ title: `${label}?`, message, confirmLabel: label, danger: isStaff }))
        update.mutate({ userId: id, isStaff: !isStaff });
    };
    return [{ label, run }];
  };
  return (
    <Section
      title="Accounts"
      bare
      controls={<FindBox label="Find an account" value={search} view={view} onChange={setSearch} />}
    >
      <DataTable
        label="Accounts"
        columns={[...COLUMNS, actionsColumn(({ email }) => email, actionsOf)]}
        items={accounts}
        keyOf={({ id }) => id}
        query={query}
        view={view}
        count={pageInfo?.count}
        onClearFilters={() => setSearch('')}
        empty={null}
      />
    </Section>
  );
}

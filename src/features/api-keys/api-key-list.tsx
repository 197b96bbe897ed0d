import { AddRegular, KeyMultipleRegular, ProhibitedRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { API_KEYS_PATH } from '@/domain/api-key';
import { type Filter, FREE_TEXT, valuesOf } from '@/domain/filter';
import { ROLE_LABELS } from '@/domain/roles';
import type { Action } from '@/ui/action';
import { Chip } from '@/ui/chips/chip';
import { confirm } from '@/ui/confirm';
import { Muted, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { formatDate, RelativeTime } from '@/ui/time';
import { ApiHeader } from './api-header';
import { CurlExample } from './curl-example';
import { NewKeyDialog } from './new-key-dialog';

const KeysQuery = graphql(`
  query ApiKeys($page: Int, $numberElements: Int, $prefix: String, $search: String) {
    apiKeys(page: $page, numberElements: $numberElements, prefix: $prefix, search: $search) {
      pageInfo {
        count
      }
      apiKeys {
        id
        name
        prefix
        role
        state
        ownerNames
        expiryDate
        lastUsedTime
        createdBy {
          displayName
        }
      }
    }
  }
`);

const Revoke = graphql(`
  mutation RevokeApiKey($id: Int!) {
    revokeApiKey(apiKeyId: $id) {
      result
    }
  }
`);

type Key = ResultOf<typeof KeysQuery>['apiKeys']['apiKeys'][number];

const STATES: Record<Key['state'], ReactNode> = {
  ACTIVE: <Chip tone="green">Active</Chip>,
  EXPIRED: <Chip tone="orange">Expired</Chip>,
  REVOKED: <Chip>Revoked</Chip>,
};

const NEVER = <Muted>Never</Muted>;

const COLUMNS: Column<Key>[] = [
  { id: 'name', header: 'Name', cell: ({ name }) => name || <Muted>Unnamed</Muted> },
  {
    id: 'prefix',
    header: 'Prefix',
    width: 140,
    secondary: true,
    cell: ({ prefix }) => <code>{prefix}</code>,
  },
  { id: 'state', header: 'State', width: 92, cell: ({ state }) => STATES[state] },
  { id: 'role', header: 'Role', width: 100, secondary: true, cell: ({ role }) => ROLE_LABELS[role] },
  {
    id: 'owners',
    header: 'Owners',
    secondary: true,
    cell: ({ ownerNames }) =>
      ownerNames?.join(', ') || <Muted>{ownerNames ? 'None left' : 'All assets'}</Muted>,
  },
  { id: 'maker', header: 'Made by', secondary: true, cell: ({ createdBy }) => createdBy?.displayName },
  {
    id: 'expiry',
    header: 'Expires',
    width: 112,
    secondary: true,
    cell: ({ expiryDate }) => (expiryDate ? formatDate(expiryDate) : NEVER),
  },
  {
    id: 'lastUse',
    header: 'Last used',
    width: 124,
    secondary: true,
    cell: ({ lastUsedTime }) => (lastUsedTime ? <RelativeTime time={lastUsedTime} /> : NEVER),
  },
];

const nameOf = ({ name, prefix }: Key): string => name || prefix;

interface ApiKeyListProps {
  filters: readonly Filter[];
  view: ListView;
  onClearFilters?: () => void;
}

export function ApiKeyList({ filters, view, onClearFilters }: ApiKeyListProps): ReactNode {
  const [adding, setAdding] = useState(false);
  const query = useGraphql(
    KeysQuery,
    {
      page: view.page,
      numberElements: view.pageSize,
      prefix: valuesOf(filters, 'prefix').at(-1),
      search: valuesOf(filters, FREE_TEXT).join(' '),
    },
    { keepPrevious: true },
  );
  const revocation = useGraphqlMutation(Revoke, { success: 'API key revoked' });

  async function revoke(key: Key): Promise<void> {
    const message =
      'It stops working at once, and so do the rules and monitors that it made. This cannot be undone.';
    if (await confirm({ title: `Revoke ${nameOf(key)}?`, message, confirmLabel: 'Revoke', danger: true }))
      revocation.mutate({ id: key.id });
  }
  const add: Action = {
    label: 'New key',
    icon: <AddRegular />,
    shortcut: 'c',
    primary: true,
    run: () => setAdding(true),
  };
  const actions = actionsColumn<Key>(nameOf, (key) =>
    key.state === 'ACTIVE' ? [{ label: 'Revoke', icon: <ProhibitedRegular />, run: () => revoke(key) }] : [],
  );

  return (
    <>
      <ApiHeader path={API_KEYS_PATH} actions={[add]} />
      <Stack>
        <DataTable
          label="API keys"
          columns={[...COLUMNS, actions]}
          items={query.data?.apiKeys.apiKeys}
          count={query.data?.apiKeys.pageInfo.count}
          query={query}
          view={view}
          keyOf={({ id }) => id}
          onClearFilters={onClearFilters}
          empty={
            <EmptyState title="No API keys yet" icon={<KeyMultipleRegular />} action={add}>
              With a key, a pipeline can start a scan and read its findings without anyone's password.
            </EmptyState>
          }
        />
        <Section title="Using a key" controls={<Link to="/docs/api">API manual</Link>}>
          <CurlExample />
        </Section>
      </Stack>
      {adding && <NewKeyDialog onClose={() => setAdding(false)} />}
    </>
  );
}

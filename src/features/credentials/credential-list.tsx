import { AddRegular, ArrowSyncRegular, DeleteRegular, KeyRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { CREDENTIAL_KINDS, CREDENTIAL_LABELS } from '@/domain/credential';
import { choicesOf, type Filter, FREE_TEXT, valuesOf } from '@/domain/filter';
import type { Action } from '@/ui/action';
import { confirm } from '@/ui/confirm';
import { Muted } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column, ListView } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RelativeTime } from '@/ui/time';
import { CredentialDialog } from './credential-dialog';
import { type CredentialRow, CredentialsQuery } from './credentials';

const Delete = graphql(`
  mutation DeleteTestCredentials($id: Int!) {
    deleteTestCredentials(credentialId: $id) {
      message
    }
  }
`);

const COLUMNS: Column<CredentialRow>[] = [
  { id: 'name', header: 'Name', cell: ({ name }) => name },
  { id: 'kind', header: 'Type', width: 160, cell: ({ kind }) => CREDENTIAL_LABELS[kind] },
  { id: 'summary', header: 'Holds', secondary: true, cell: ({ summary }) => summary },
  {
    id: 'hosts',
    header: 'Hosts',
    secondary: true,
    cell: ({ hosts }) => hosts.join(', ') || <Muted>Any</Muted>,
  },
  { id: 'id', header: 'Id', width: 72, secondary: true, cell: ({ id }) => id },
  {
    id: 'modifiedTime',
    header: 'Saved',
    width: 128,
    secondary: true,
    cell: ({ modifiedTime }) => <RelativeTime time={modifiedTime} />,
  },
];

interface CredentialListProps {
  filters: readonly Filter[];
  view: ListView;
  onClearFilters?: () => void;
}

export function CredentialList({ filters, view, onClearFilters }: CredentialListProps): ReactNode {
  const [dialog, setDialog] = useState<{ replaced?: CredentialRow }>();
  const query = useGraphql(
    CredentialsQuery,
    {
      page: view.page,
      numberElements: view.pageSize,
      kinds: choicesOf(filters, 'type', CREDENTIAL_KINDS),
      searches: valuesOf(filters, FREE_TEXT).flatMap((typed) => typed.split(',').filter((one) => one.trim())),
    },
    { keepPrevious: true },
  );
  const deletion = useGraphqlMutation(Delete, { success: 'Test credentials deleted' });

  async function remove({ id, name }: CredentialRow): Promise<void> {
    const message =
      'Scans that used them can no longer be repeated, and monitors and UI automation rules that use them will fail.';
    if (await confirm({ title: `Delete ${name}?`, message, confirmLabel: 'Delete', danger: true }))
      deletion.mutate({ id });
  }
  const add: Action = {
    label: 'New credentials',
    icon: <AddRegular />,
    shortcut: 'c',
    permission: 'WRITE',
    primary: true,
    run: () => setDialog({}),
  };
  const actions: Column<CredentialRow> = actionsColumn<CredentialRow>(
    ({ name }) => name,
    (row) => [
      {
        label: 'Replace',
        icon: <ArrowSyncRegular />,
        permission: 'WRITE',
        run: () => setDialog({ replaced: row }),
      },
      { label: 'Delete', icon: <DeleteRegular />, permission: 'WRITE', run: () => remove(row) },
    ],
  );

  return (
    <>
      <PageHeader
        title="Test credentials"
        description="What web scans log in with and type into forms. Secrets are encrypted, and never shown again."
        actions={[add]}
      />
      <DataTable
        label="Test credentials"
        columns={[...COLUMNS, actions]}
        items={query.data?.testCredentials.testCredentials}
        count={query.data?.testCredentials.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        onClearFilters={onClearFilters}
        empty={
          <EmptyState title="No test credentials yet" icon={<KeyRegular />} action={add}>
            Most of a site lies behind its login. Save a test account here, and choose it when you start a web
            scan.
          </EmptyState>
        }
      />
      {dialog && <CredentialDialog {...dialog} onClose={() => setDialog(undefined)} />}
    </>
  );
}

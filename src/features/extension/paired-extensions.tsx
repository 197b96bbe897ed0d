import { PlugDisconnectedRegular, PuzzlePieceRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { ActionButton } from '@/ui/action-button';
import { confirm } from '@/ui/confirm';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RelativeTime } from '@/ui/time';

const PairedExtensionsQuery = graphql(`
  query PairedExtensions {
    pairedExtensions {
      id
      label
      createdTime
      lastUsedTime
    }
  }
`);

const RevokeExtension = graphql(`
  mutation RevokeExtension($extensionId: Int!) {
    revokeExtension(extensionId: $extensionId) {
      result
    }
  }
`);

type Extension = ResultOf<typeof PairedExtensionsQuery>['pairedExtensions'][number];

export function PairedExtensions(): ReactNode {
  const query = useGraphql(PairedExtensionsQuery, {});
  const { mutate } = useGraphqlMutation(RevokeExtension, { success: 'Extension revoked' });
  const revoke = async ({ id, label }: Extension): Promise<void> => {
    const message = `${label} loses access at once. You can pair it again later.`;
    if (await confirm({ title: 'Revoke this extension?', message, confirmLabel: 'Revoke', danger: true })) {
      mutate({ extensionId: id });
    }
  };

  const columns: Column<Extension>[] = [
    { id: 'name', header: 'Name', cell: ({ label }) => label },
    {
      id: 'paired',
      header: 'Paired',
      width: 160,
      secondary: true,
      cell: ({ createdTime }) => <RelativeTime time={createdTime} />,
    },
    {
      id: 'used',
      header: 'Last used',
      width: 160,
      secondary: true,
      cell: ({ lastUsedTime }) => <RelativeTime time={lastUsedTime} />,
    },
    {
      id: 'actions',
      header: 'Actions',
      width: 120,
      unlabelled: true,
      cell: (extension) => (
        <ActionButton
          size="small"
          action={{ label: 'Revoke', icon: <PlugDisconnectedRegular />, run: () => revoke(extension) }}
        />
      ),
    },
  ];

  return (
    <DataTable
      label="Paired extensions"
      columns={columns}
      items={query.data?.pairedExtensions}
      query={query}
      keyOf={({ id }) => id}
      empty={<EmptyState title="No browser is paired" icon={<PuzzlePieceRegular />} />}
    />
  );
}

import { AddRegular, DeleteRegular, EditRegular, TagRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { FREE_TEXT, valuesOf } from '@/domain/filter';
import { describeTag } from '@/domain/tag-text';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { alerts } from '@/ui/alerts';
import { TagChip, tagText } from '@/ui/chips/tag-chip';
import { confirm } from '@/ui/confirm';
import { PageHeader } from '@/ui/page-header';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { assetCountColumn } from '../asset-count-column';
import type { ListProps } from '../list-props';
import { useIsCurator } from '../owners/owners';
import { TagDialog } from './tag-dialog';
import { type Tag, TagsQuery } from './tags';

const DeleteTag = graphql(`
  mutation DeleteTag($id: Int!) {
    deleteTags(tagIds: [$id]) {
      message
    }
  }
`);

const DeleteUnused = graphql(`
  mutation DeleteUnusedTags {
    deleteUnusedTags {
      message
    }
  }
`);

const COLUMNS: Column<Tag>[] = [
  { id: 'name', header: 'Tag', sortable: true, cell: (tag) => <TagChip tag={tag} /> },
  { id: 'value', header: 'Value', sortable: true, secondary: true, cell: ({ value }) => value },
  { id: 'description', header: 'Description', secondary: true, cell: ({ description }) => description },
  assetCountColumn((tag) => ({ name: 'tag', value: describeTag(tag) })),
];

const DELETING = { confirmLabel: 'Delete', danger: true };

export function TagList({ filters, view, onClearFilters }: ListProps): ReactNode {
  const isCurator = useIsCurator();
  const [edited, setEdited] = useState<Partial<Tag>>();
  const query = useGraphql(
    TagsQuery,
    {
      page: view.page,
      numberElements: view.pageSize,
      searches: valuesOf(filters, FREE_TEXT),
      orderBy: view.sort?.by === 'value' ? 'value' : 'name',
      sort: view.sort?.descending ? 'DESC' : 'ASC',
    },
    { keepPrevious: true, failure: 'Error fetching tags' },
  );
  const deletion = useGraphqlMutation(DeleteTag, { success: 'Tag deleted' });
  const sweep = useGraphqlMutation(DeleteUnused, {
    failure: 'An error occurred while deleting unused tags.',
    onSuccess: ({ deleteUnusedTags }) => alerts.success(deleteUnusedTags.message),
  });

  const remove = async (tag: Tag): Promise<void> => {
    const message = `It will be taken off ${counted(tag.assetCount, 'asset')}, and off every ticket that has it.`;
    if (await confirm({ title: `Delete ${tagText(tag)}?`, message, ...DELETING }))
      deletion.mutate({ id: tag.id });
  };
  const removeUnused: Action = {
    label: 'Delete unused tags',
    run: async () => {
      const message = 'Every tag that no asset and no ticket has will be deleted.';
      if (await confirm({ title: 'Delete unused tags?', message, ...DELETING })) sweep.mutate({});
    },
  };
  const add: Action = {
    label: 'New tag',
    icon: <AddRegular />,
    shortcut: 'c',
    primary: true,
    run: () => setEdited({}),
  };
  const actions: Column<Tag> = actionsColumn<Tag>(tagText, (tag) => [
    { label: 'Edit', icon: <EditRegular />, run: () => setEdited(tag) },
    { label: 'Delete', icon: <DeleteRegular />, run: () => remove(tag) },
  ]);

  return (
    <>
      <PageHeader
        title="Tags"
        description="Labels for assets and tickets."
        actions={isCurator ? [removeUnused, add] : []}
      />
      <DataTable
        label="Tags"
        columns={isCurator ? [...COLUMNS, actions] : COLUMNS}
        items={query.data?.tags.tags}
        count={query.data?.tags.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        onClearFilters={onClearFilters}
        empty={
          <EmptyState title="No tags yet" icon={<TagRegular />} action={isCurator ? add : undefined}>
            A tag is a name with an optional value, such as env:production. Typing one on an asset creates it
            too.
          </EmptyState>
        }
      />
      {edited && <TagDialog tag={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

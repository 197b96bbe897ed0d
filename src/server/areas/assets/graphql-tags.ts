import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { MessageType, pageType, pagingArgs, payloadType, SortType } from '../../graphql/common';
import type { Tag } from './tables';
import { assetCountsOfTags } from './tag-link-store';
import { createTag, deleteTags, listTags, updateTag } from './tag-service';

const loadUsage = batchOne(assetCountsOfTags, (usage) => usage.tagId);

export const TagType = builder.objectRef<Tag>('Tag').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    value: t.exposeString('value'),
    description: t.exposeString('description'),
    icon: t.exposeString('icon', { nullable: true }),
    color: t.exposeString('color', { nullable: true }),
    assetCount: t.int({ resolve: async ({ id }, _, context) => (await loadUsage(context, id))?.count ?? 0 }),
  }),
});

export const TagInputType = builder.inputType('TagInput', {
  fields: (t) => ({
    name: t.string({ required: true }),
    value: t.string(),
    description: t.string(),
    icon: t.string(),
    color: t.string(),
  }),
});

const TagOrder = builder.enumType('TagOrder', { values: ['id', 'name', 'value'] as const });
const TagPage = pageType('TagPage', 'tags', TagType);
const TagResult = payloadType('TagResult', 'tag', TagType);

builder.queryFields((t) => ({
  tags: t.field({
    type: TagPage,
    args: {
      ...pagingArgs,
      searches: t.arg.stringList(),
      orderBy: t.arg({ type: TagOrder }),
      sort: t.arg({ type: SortType }),
    },
    resolve: (_root, args, context) => listTags(context, args),
  }),
  assetTags: t.field({
    type: [TagType],
    description: 'The first 10,000 tags that assets have.',
    resolve: async (_root, _args, context) =>
      (await listTags(context, { onAssets: true, numberElements: 10_000 })).rows,
  }),
}));

builder.mutationFields((t) => {
  const tag = t.arg({ type: TagInputType, required: true });
  return {
    createTag: t.field({
      type: TagResult,
      args: { tag },
      resolve: (_root, args, context) => createTag(context, args.tag),
    }),
    updateTag: t.field({
      type: TagResult,
      args: { tagId: t.arg.int({ required: true }), tag },
      resolve: (_root, args, context) => updateTag(context, args.tagId, args.tag),
    }),
    deleteTags: t.field({
      type: MessageType,
      description: 'Takes them off every asset and ticket.',
      args: { tagIds: t.arg.intList({ required: true }) },
      resolve: async (_root, { tagIds }, context) => ({ message: await deleteTags(context, tagIds) }),
    }),
    deleteUnusedTags: t.field({
      type: MessageType,
      resolve: async (_root, _args, context) => ({ message: await deleteTags(context) }),
    }),
  };
});

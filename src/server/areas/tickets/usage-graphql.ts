import { batchMany, batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { TagType } from '../assets/graphql-tags';
import { AssetType } from '../assets/graphql-types';
import { TicketType } from './graphql-types';
import { listTicketTags } from './service';
import { tagsOfTickets } from './tag-store';
import { countsOfTags, openCountsOfAssets } from './usage-store';

const loadTags = batchMany(tagsOfTickets, (tag) => tag.ticketId);
const loadTagCount = batchOne(countsOfTags, (usage) => usage.id);
const loadAssetCount = batchOne(openCountsOfAssets, (usage) => usage.id);

builder.objectField(TicketType, 'tags', (t) =>
  t.field({ type: [TagType], resolve: ({ id }, _, context) => loadTags(context, id) }),
);

builder.objectField(TagType, 'ticketCount', (t) =>
  t.int({ resolve: async ({ id }, _, context) => (await loadTagCount(context, id))?.count ?? 0 }),
);

builder.interfaceField(AssetType, 'openTicketCount', (t) =>
  t.int({
    description: '0 for a role that cannot read tickets.',
    resolve: async ({ id }, _, context) => (await loadAssetCount(context, id))?.count ?? 0,
  }),
);

builder.queryField('ticketTags', (t) =>
  t.field({
    type: [TagType],
    description: 'The tags that tickets have.',
    args: { names: t.arg.stringList({ description: 'Only the tags with one of these names.' }) },
    resolve: (_root, { names }, context) => listTicketTags(context, names ?? []),
  }),
);

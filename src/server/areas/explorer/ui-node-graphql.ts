import { Refusal } from '@/domain/errors';
import { UI_NODES_PER_PAGE } from '@/domain/ui-node';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs } from '../../graphql/common';
import type { StoredUiNode } from '../scans/record-tables';
import { findUiNode, pageOfUiNodes, screenshotOf } from '../scans/record-service';
import { recordsOf } from '../scans/retention/pruned';
import { IdeType } from './graphql-types';

function dataUrl(jpeg: Uint8Array | null): string | null {
  return jpeg && `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}`;
}

const NodeType = builder.objectRef<StoredUiNode>('CallUiNode').implement({
  description:
    'A page, or a view of one, that a web scan loaded in Chromium; or a screen that an app showed on a device.',
  fields: (t) => ({
    id: t.exposeInt('id', { description: 'From 1, within its scan. A parent comes before its children.' }),
    path: t.exposeString('path', {
      description: "Its address, with secrets masked, or its activity's class.",
    }),
    title: t.exposeString('title'),
    parent: t.exposeInt('parentId', {
      nullable: true,
      description: 'The id of the nearest node on the way here.',
    }),
    parentScenario: t.exposeString('parentScenario', { description: 'The steps since the parent.' }),
    scenarios: t.exposeStringList('scenarios', {
      description: 'All steps that lead here, from the login on. None holds a typed value.',
    }),
    preview: t.string({
      nullable: true,
      description: 'A JPEG of at most 240 pixels a side, as a data URL.',
      resolve: ({ preview }) => dataUrl(preview),
    }),
    screenshot: t.string({
      nullable: true,
      description: 'A JPEG of at most 1280 pixels a side, as a data URL.',
      resolve: async (node, _, context) => dataUrl(await screenshotOf(context, node)),
    }),
    note: t.exposeString('note', { nullable: true, description: 'Why there is no screenshot.' }),
  }),
});

const NodePage = pageType('CallUiNodePage', 'callUiNodes', NodeType);

builder.objectFields(IdeType, (t) => ({
  callUiNodes: t.field({
    type: NodePage,
    args: {
      ...pagingArgs,
      numberElements: t.arg.int({ description: `${UI_NODES_PER_PAGE} by default; -1 means all.` }),
    },
    resolve: (scan, { page, numberElements }, context) =>
      pageOfUiNodes(context, recordsOf(scan), { page, numberElements: numberElements ?? UI_NODES_PER_PAGE }),
  }),
  callUiNode: t.field({
    type: NodeType,
    args: { id: t.arg.int({ required: true }) },
    async resolve(scan, { id }, context) {
      const node = await findUiNode(context, recordsOf(scan), id);
      if (!node) throw new Refusal('UI node not found', 'NOT_FOUND');
      return node;
    },
  }),
}));

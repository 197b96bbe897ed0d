import { ASSET_KINDS } from '@/domain/asset';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, SortType } from '../../graphql/common';
import { filterArgs, filterOf } from './graphql-filter';
import { historyArgs, withHistoryChoice } from './graphql-history';
import { AssetType } from './graphql-types';
import { countAssets, getAsset, listAssets, suggestValues, type AssetCounts } from './service';
import { ASSET_ORDERS } from './store';

const AssetPage = pageType('NGAssetPage', 'assets', AssetType);
const AssetOrder = builder.enumType('AssetOrder', { values: ASSET_ORDERS });

const CountsType = builder.objectRef<AssetCounts>('AssetCounts').implement({
  description: 'An asset that was never scanned is neither live nor dead.',
  fields: (t) =>
    Object.fromEntries(
      [...ASSET_KINDS, ...(['total', 'live', 'dead'] as const)].map((name) => [name, t.exposeInt(name)]),
    ),
});

builder.queryFields((t) => ({
  ngAssets: t.field({
    type: AssetPage,
    description: 'The newest first, unless `orderBy` is given.',
    args: {
      ...pagingArgs,
      ...filterArgs,
      ...historyArgs,
      orderBy: t.arg({ type: AssetOrder }),
      sort: t.arg({ type: SortType }),
    },
    resolve: async (_root, args, context) =>
      withHistoryChoice(await listAssets(context, filterOf(args), args), args),
  }),
  ngAsset: t.field({
    type: AssetType,
    args: { assetId: t.arg.int({ required: true }) },
    resolve: (_root, { assetId }, context) => getAsset(context, assetId),
  }),
  assetCounts: t.field({
    type: CountsType,
    args: filterArgs,
    resolve: (_root, args, context) => countAssets(context, filterOf(args)),
  }),
  assetSearchValues: t.stringList({
    description: 'Up to 100 values that a field of the query language has on real assets.',
    args: {
      field: t.arg.string({ required: true }),
      search: t.arg.string({ description: 'Part of the value.' }),
      tagNames: t.arg.stringList({ description: 'Narrows tag.value.' }),
    },
    resolve: (_root, { field, ...narrowing }, context) => suggestValues(context, field, narrowing),
  }),
}));

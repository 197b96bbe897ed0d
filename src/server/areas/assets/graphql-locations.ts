import { Refusal } from '@/domain/errors';
import type { Context } from '../../context';
import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { MessageType, pageType, pagingArgs } from '../../graphql/common';
import { deleteLocations, listLocations, saveLocations } from './location-service';
import { usageCounts } from './store';
import type { Location } from './tables';
import { listNodes } from './tree-store';

export const loadLocation = batchOne(
  (context: Context, ids: number[]) => listNodes(context, 'location', ids),
  (location) => location.id,
);
const loadUsage = batchOne(
  (context: Context, ids: number[]) => usageCounts(context, 'locationId', ids),
  (usage) => usage.id,
);

export const LocationType = builder.objectRef<Location>('AssetLocation');
LocationType.implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    address: t.exposeString('address'),
    latitude: t.exposeFloat('latitude', { nullable: true }),
    longitude: t.exposeFloat('longitude', { nullable: true }),
    parent: t.field({
      type: LocationType,
      nullable: true,
      resolve: (location, _, context) => loadLocation(context, location.parentId),
    }),
    assetCount: t.int({ resolve: async ({ id }, _, context) => (await loadUsage(context, id))?.count ?? 0 }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    modifiedTime: t.expose('modifiedTime', { type: 'DateTime' }),
  }),
});

const LocationInput = builder.inputType('AssetLocationInput', {
  description: 'In an update, a field left out stays as it is, and null clears it.',
  fields: (t) => ({
    id: t.int({ description: 'Names the one to update.' }),
    name: t.string(),
    address: t.string(),
    parentId: t.int(),
    latitude: t.float(),
    longitude: t.float(),
  }),
});

const LocationPage = pageType('AssetLocationPage', 'assetLocations', LocationType);
const LocationsResult = builder.objectRef<Location[]>('AssetLocationsResult').implement({
  fields: (t) => ({ assetLocations: t.field({ type: [LocationType], resolve: (locations) => locations }) }),
});

builder.queryField('assetLocations', (t) =>
  t.field({
    type: LocationPage,
    description: 'All of them, unless a page is asked for.',
    args: { ...pagingArgs, searches: t.arg.stringList() },
    resolve: (_root, args, context) => listLocations(context, args),
  }),
);

builder.mutationFields((t) => {
  const args = { assetLocations: t.arg({ type: [LocationInput], required: true }) };
  return {
    createAssetLocation: t.field({
      type: LocationsResult,
      args,
      resolve: (_root, { assetLocations }, context) =>
        saveLocations(
          context,
          assetLocations.map((input) => ({ ...input, id: null })),
        ),
    }),
    updateAssetLocation: t.field({
      type: LocationsResult,
      args,
      resolve(_root, { assetLocations }, context) {
        if (assetLocations.some(({ id }) => id == null)) throw new Refusal('Give the id of each location.');
        return saveLocations(context, assetLocations);
      },
    }),
    deleteAssetLocation: t.field({
      type: MessageType,
      description: 'Their assets are left with no location, and their children move up.',
      args: { assetLocationsIds: t.arg.intList({ required: true }) },
      resolve: async (_root, { assetLocationsIds }, context) => ({
        message: await deleteLocations(context, assetLocationsIds),
      }),
    }),
  };
});

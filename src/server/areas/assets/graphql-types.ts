import {
  ASSET_KINDS,
  assetIdentity,
  hostAsset,
  nameOf,
  REQUIREMENT_LEVELS,
  typeOf,
  type AssetKind,
} from '@/domain/asset';
import type { Context } from '../../context';
import { batchMany, batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { pagingArgs } from '../../graphql/common';
import { ancestorsOf, callersOf, loadByIdentity } from './graph/relatives';
import { historyPageOf } from './graphql-history';
import { loadLocation, LocationType } from './graphql-locations';
import { loadOwner, OwnerType } from './graphql-owners';
import { BackendLinkType, HistoryStatusType } from './graphql-record-types';
import { HistoryPage, loadHistory, RecordsInterface } from './graphql-records';
import { TagType } from './graphql-tags';
import { historyIds } from './history-store';
import { listingsOf, type Listing } from './listings/store';
import { displayName, statedName } from './names';
import { assetsByIds } from './store';
import type { Asset, Attribute } from './tables';
import { tagsOfAssets } from './tag-link-store';

/** Each kind's GraphQL type, the field under which it shows the asset's key, and its name in `AssetTypeName`. */
const TYPES: Record<AssetKind, { name: string; keyField: string; constant: string }> = {
  android: { name: 'NGAndroidAppAssetType', keyField: 'packageName', constant: 'ANDROID_APP_ASSET' },
  ios: { name: 'NGIOSAppAssetType', keyField: 'bundleId', constant: 'IOS_APP_ASSET' },
  domain: { name: 'NGDomainAssetType', keyField: 'name', constant: 'DOMAIN_ASSET' },
  ipv4: { name: 'NGIPv4AssetType', keyField: 'host', constant: 'IP_V4_ASSET' },
  ipv6: { name: 'NGIPv6AssetType', keyField: 'host', constant: 'IP_V6_ASSET' },
  node: { name: 'NGNodeAssetType', keyField: 'nodeKey', constant: 'NODE' },
};

export const loadAsset = batchOne(assetsByIds, (asset) => asset.id);
export const loadTags = batchMany(tagsOfAssets, (tag) => tag.assetId);
const loadHistoryIds = batchMany(historyIds, (instance) => instance.assetId);
const loadListingsById = batchMany(listingsOf, (listing) => listing.assetId);

export const loadListings = async (context: Context, { id, kind }: Asset): Promise<Listing[]> =>
  kind === 'android' || kind === 'ios' ? loadListingsById(context, id) : [];

export const AssetKindType = builder.enumType('AssetKind', { values: ASSET_KINDS });
export const RequirementType = builder.enumType('RequirementLevel', { values: REQUIREMENT_LEVELS });

export const AssetTypeName = builder.enumType('AssetTypeName', {
  values: Object.fromEntries(ASSET_KINDS.map((kind) => [TYPES[kind].constant, { value: kind }])),
});

export const AttributeType = builder.objectRef<Attribute>('AssetAttribute').implement({
  fields: (t) => ({ name: t.exposeString('name'), value: t.exposeString('value') }),
});

export const AssetType = builder.interfaceRef<Asset>('NGAssetType');
AssetType.implement({
  interfaces: [RecordsInterface],
  resolveType: (asset) => TYPES[asset.kind].name,
  fields: (t) => ({
    id: t.exposeInt('id'),
    kind: t.expose('kind', { type: AssetKindType }),
    assetType: t.expose('kind', { type: AssetTypeName }),
    nodeType: t.string({
      nullable: true,
      resolve: (asset) => (asset.kind === 'node' ? typeOf(asset) : null),
    }),
    key: t.string({ description: 'In canonical form; a domain is in Punycode.', resolve: nameOf }),
    displayName: t.string({
      description:
        "The key, with a domain in its own letters. Or the name in a node's attributes, such as a certificate's subject.",
      resolve: (asset) => statedName(typeOf(asset), asset.attributes) ?? displayName(asset),
    }),
    zone: t.exposeString('zone'),
    graphId: t.exposeString('identity', { description: 'Its node in `nodesEdges`.' }),
    owner: t.field({
      type: OwnerType,
      nullable: true,
      resolve: (asset, _, context) => loadOwner(context, asset.ownerId),
    }),
    location: t.field({
      type: LocationType,
      nullable: true,
      resolve: (asset, _, context) => loadLocation(context, asset.locationId),
    }),
    tags: t.field({ type: [TagType], resolve: (asset, _, context) => loadTags(context, asset.id) }),
    customColor: t.exposeString('customColor', { nullable: true }),
    note: t.exposeString('note', { nullable: true }),
    attributes: t.field({ type: [AttributeType], resolve: (asset) => asset.attributes ?? [] }),
    confidentialityRequirement: t.expose('confidentialityRequirement', {
      type: RequirementType,
      nullable: true,
    }),
    integrityRequirement: t.expose('integrityRequirement', { type: RequirementType, nullable: true }),
    availabilityRequirement: t.expose('availabilityRequirement', { type: RequirementType, nullable: true }),
    live: t.exposeBoolean('live', {
      nullable: true,
      description: 'Whether it answered its latest scan. Null before the first.',
    }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    modifiedTime: t.expose('modifiedTime', { type: 'DateTime' }),
    lastSeenTime: t.expose('observedTime', {
      type: 'DateTime',
      nullable: true,
      description: 'Of its latest scan.',
    }),
    applicationName: t.string({
      nullable: true,
      description: 'From its latest build, or else from its store listing.',
      resolve: async (asset, _, context) =>
        (await loadHistory(context, asset.historyId))?.app?.label ??
        (await loadListings(context, asset))[0]?.title,
    }),
    version: t.string({
      nullable: true,
      resolve: async (asset, _, context) => (await loadHistory(context, asset.historyId))?.app?.version,
    }),
    historyStatus: t.field({
      type: HistoryStatusType,
      nullable: true,
      description:
        'ADDED after its first scan, REMOVED if it did not answer its latest, and null before any.',
      async resolve(asset, _, context) {
        const latest = await loadHistory(context, asset.historyId);
        return latest && (!latest.live ? 'REMOVED' : latest.isFirst ? 'ADDED' : 'NO_CHANGE');
      },
    }),
    historyInstances: t.field({
      type: HistoryPage,
      description: 'One for each scan, the latest first.',
      args: pagingArgs,
      async resolve(asset, paging, context) {
        const { rows, pageInfo } = historyPageOf(asset, await loadHistoryIds(context, asset.id), paging);
        const instances = await Promise.all(rows.map(({ id }) => loadHistory(context, id)));
        return { pageInfo, rows: instances.filter((instance) => instance !== undefined) };
      },
    }),
    assetAncestors: t.field({
      type: [AssetType],
      description: 'The assets that lead to it, the farthest first.',
      resolve: (asset, _, context) => ancestorsOf(context, asset),
    }),
    callers: t.field({
      type: [AssetType],
      description: 'The apps that call this host.',
      resolve: (asset, _, context) => callersOf(context, asset),
    }),
  }),
});

for (const { name, keyField } of Object.values(TYPES)) {
  builder.objectRef<Asset>(name).implement({
    interfaces: [AssetType, RecordsInterface],
    fields: (t) => ({ [keyField]: t.string({ resolve: nameOf }) }),
  });
}

builder.objectField(BackendLinkType, 'asset', (t) =>
  t.field({
    type: AssetType,
    nullable: true,
    description: 'The host, if it is in the inventory.',
    resolve: ({ data }, _, context) =>
      URL.canParse(`http://${data.host}`)
        ? loadByIdentity(context, assetIdentity(hostAsset(data.host)))
        : null,
  }),
);

import type { InputType } from '@pothos/core';
import type { AssetFilter } from '@/domain/asset-filter';
import { builder } from '../../graphql/builder';
import { OwnershipTypeType } from './graphql-owners';
import { AssetTypeName } from './graphql-types';

type Input = InputType<typeof builder.$inferSchemaTypes>;

const textsInput = (name: string, ...fields: string[]): Input =>
  builder.inputType(name, { fields: (t) => Object.fromEntries(fields.map((field) => [field, t.string()])) });

export const AssetIdInput = builder.inputType('AssetIdInput', {
  fields: (t) => ({ assetId: t.int({ required: true }), assetType: t.field({ type: AssetTypeName }) }),
});
const ServiceInput = builder.inputType('ServiceFilter', {
  fields: (t) => ({ port: t.int(), protocol: t.string() }),
});
const StatusType = builder.enumType('AssetsStatus', { values: ['LIVE', 'DEAD', 'ALL'] as const });

export type FilterFields<Filter> = Record<keyof Filter, [type: Input | [Input], description?: string]>;

export const FIELDS: FilterFields<AssetFilter> = {
  searches: [['String'], 'Each must be part of the name.'],
  excludeSearches: [['String']],
  searchQuery: ['String', 'Text in the advanced query language.'],
  assetIds: [['Int']],
  assets: [[AssetIdInput]],
  assetKeys: [['String'], 'Whole names, addresses or app ids, in any spelling.'],
  assetTypes: [['String'], 'Such as domain, subdomain, ip, android or a type of node.'],
  nodeTypes: [['String']],
  excludeAssetTypes: [['String']],
  assetsStatus: [StatusType],
  ownerIds: [['Int']],
  ownerNames: [['String']],
  excludeOwnerNames: [['String']],
  ownershipTypes: [[OwnershipTypeType]],
  excludeOwnershipTypes: [[OwnershipTypeType]],
  assetLocationIds: [['Int']],
  locationNames: [['String']],
  excludeLocationNames: [['String']],
  zones: [['String'], 'Network zones.'],
  excludeZones: [['String']],
  tagKeys: [['String'], 'Names, or name:value.'],
  tagValues: [['String']],
  excludeTagKeys: [['String']],
  excludeTagValues: [['String']],
  services: [[ServiceInput]],
  excludeServices: [[ServiceInput]],
  whoisRecords: [[textsInput('WhoisFilter', 'org', 'address', 'email')]],
  dnsRecords: [[textsInput('DnsFilter', 'record', 'value')]],
  fingerprints: [[textsInput('FingerprintFilter', 'name', 'version', 'detail')]],
  certificateSerial: ['String', 'A regular expression.'],
  certificateIssuer: ['String', 'A regular expression.'],
  certificateSubject: ['String', 'A regular expression.'],
  certificateValidityAfter: ['DateTime', 'It expires after this.'],
  certificateValidityBefore: ['DateTime', 'It expires before this.'],
  createdAfter: ['DateTime'],
  createdBefore: ['DateTime'],
  lastSeenAfter: ['DateTime'],
  lastSeenBefore: ['DateTime'],
  dnsRecordModifiedAfter: ['DateTime'],
  dnsRecordModifiedBefore: ['DateTime'],
  fingerprintModifiedAfter: ['DateTime'],
  fingerprintModifiedBefore: ['DateTime'],
};

export const fieldsBy = <Field>(
  fields: FilterFields<Record<string, unknown>>,
  make: (options: { type: Input | [Input]; description?: string }) => Field,
): Record<string, Field> =>
  Object.fromEntries(
    Object.entries(fields).map(([name, [type, description]]) => [name, make({ type, description })]),
  );

export const AssetFilterInput = builder.inputRef<AssetFilter>('AssetFilter').implement({
  description: 'Different filters must all hold. Of the values of one, any will do.',
  fields: (t) => fieldsBy(FIELDS, (options) => t.field(options)) as never,
});

/** A filter as one argument, or as many. */
export const filterArgs = builder.args((t) => ({
  ...(fieldsBy(FIELDS, (options) => t.field(options)) as object),
  filter: t.field({ type: AssetFilterInput }),
}));

export function filterOf(args: { filter?: AssetFilter | null }): AssetFilter {
  return { ...Object.fromEntries(Object.entries(args).filter(([name]) => name in FIELDS)), ...args.filter };
}

import type { ObjectRef } from '@pothos/core';
import { recordsOfType, type AssetRecord, type RecordType } from '@/domain/asset-records';
import type { AppComponent } from '@/domain/observation';
import type { Context } from '../../context';
import { batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { pageType } from '../../graphql/common';
import * as types from './graphql-record-types';
import { historiesByIds } from './history-store';
import { withLookups } from './lookup-service';
import { lookupsOf } from './lookup-store';
import type { Asset, History } from './tables';

type Types = typeof builder.$inferSchemaTypes;

export const loadHistory = batchOne(historiesByIds, (history) => history.id);

const loadLookup = batchOne(lookupsOf, (lookup) => lookup.assetId);

async function recordsOf(holder: Asset | History, context: Context): Promise<AssetRecord[]> {
  if ('records' in holder) return holder.records;
  const [latest, lookup] = await Promise.all([
    loadHistory(context, holder.historyId),
    loadLookup(context, holder.id),
  ]);
  return withLookups(latest?.records ?? [], lookup?.records);
}

const LISTS: Record<string, [RecordType, unknown, AppComponent['kind']?]> = {
  services: ['service', types.ServiceType],
  fingerprints: ['fingerprint', types.FingerprintType],
  dnsRecords: ['dns', types.DnsRecordType],
  whoisRecords: ['whois', types.WhoisRecordType],
  geolocations: ['geolocation', types.GeolocationType],
  screenshots: ['screenshot', types.ScreenshotType],
  permissions: ['permission', types.PermissionType],
  features: ['feature', types.FeatureType],
  backendLinks: ['backend', types.BackendLinkType],
  components: ['component', types.ComponentType],
  activities: ['component', types.ComponentType, 'activity'],
  appServices: ['component', types.ComponentType, 'service'],
  providers: ['component', types.ComponentType, 'provider'],
  broadcastReceivers: ['component', types.ComponentType, 'receiver'],
};

export const RecordsInterface = builder.interfaceRef<Asset | History>('AssetRecords').implement({
  description:
    'What scans and discovery saw. An asset has what is current; a history instance also has what its scan found removed.',
  fields: (t) =>
    Object.fromEntries(
      Object.entries(LISTS).map(([name, [recordType, type, kind]]) => [
        name,
        t.field({
          type: [type as ObjectRef<Types, AssetRecord>],
          resolve: async (holder, _, context) =>
            recordsOfType(await recordsOf(holder, context), recordType).filter(
              ({ data }) => !kind || ('kind' in data && data.kind === kind),
            ),
        }),
      ]),
    ),
});

const HistoryType = builder.objectRef<History>('AssetHistoryInstance').implement({
  interfaces: [RecordsInterface],
  fields: (t) => ({
    id: t.exposeInt('id'),
    scanId: t.exposeInt('scanId'),
    createdTime: t.expose('observedTime', { type: 'DateTime' }),
    live: t.exposeBoolean('live'),
    isFirst: t.exposeBoolean('isFirst'),
    version: t.string({ nullable: true, resolve: ({ app }) => app?.version }),
    changes: t.field({
      type: [types.ChangeType],
      resolve: ({ records }) => records.filter(({ historyStatus }) => historyStatus !== 'NO_CHANGE'),
    }),
  }),
});

export const HistoryPage = pageType('AssetHistoryPage', 'instances', HistoryType);

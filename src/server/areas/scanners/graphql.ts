import { SCANNER_STATES, versionMismatch, type ScannerHealth } from '@/domain/scanner';
import { batchMany, batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, payloadType } from '../../graphql/common';
import { MonitorType } from '../monitoring/graphql-types';
import { loadScan, OptionsType, ScanType } from '../scans/graphql-types';
import { latestAttempts, recentAttempts, type PastAttempt } from './attempt-store';
import * as service from './service';
import { SERVER_VERSION, stateOf } from './state';
import { scannersByIds } from './store';
import type { Scanner } from './tables';

const loadScanner = batchOne(scannersByIds, (scanner) => scanner.id);
const loadRecent = batchMany(recentAttempts, (attempt) => attempt.scannerId);
const loadLatest = batchOne(latestAttempts, (attempt) => attempt.scanId);

const HealthType = builder.objectRef<ScannerHealth>('ScannerHealth').implement({
  description: 'What the scanner last said of its machine.',
  fields: (t) => ({
    host: t.exposeString('host'),
    platform: t.exposeString('platform'),
    cpuCount: t.exposeInt('cpuCount'),
    cpuPercent: t.exposeFloat('cpuPercent'),
    memoryBytes: t.exposeFloat('memoryBytes'),
    freeMemoryBytes: t.exposeFloat('freeMemoryBytes'),
    diskBytes: t.exposeFloat('diskBytes'),
    freeDiskBytes: t.exposeFloat('freeDiskBytes'),
    allowedRanges: t.exposeStringList('allowedRanges', { description: 'Its own `--allow-private`.' }),
    dnsServer: t.exposeString('dnsServer', { nullable: true }),
    hasChromium: t.exposeBoolean('hasChromium'),
    devices: t.exposeStringList('devices'),
    maxScans: t.exposeInt('maxScans'),
  }),
});

const AttemptType = builder.objectRef<PastAttempt>('ScannerAttempt').implement({
  description: 'One claim of a scan.',
  fields: (t) => ({
    scan: t.field({
      type: ScanType,
      nullable: true,
      resolve: ({ scanId }, _, context) => loadScan(context, scanId),
    }),
    attempt: t.exposeInt('attempt'),
    claimTime: t.expose('claimTime', { type: 'DateTime' }),
    isRunning: t.exposeBoolean('isRunning'),
    isCutOff: t.exposeBoolean('isCutOff', { description: 'The scan had to start over.' }),
    setback: t.exposeString('setback', { nullable: true, description: 'How the scanner lost the scan.' }),
  }),
});

const ScannerType = builder.objectRef<Scanner>('Scanner').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    name: t.exposeString('name'),
    zone: t.exposeString('zone'),
    keyPrefix: t.exposeString('prefix', { description: 'The start of its key, which is no secret.' }),
    state: t.field({ type: builder.enumType('ScannerState', { values: SCANNER_STATES }), resolve: stateOf }),
    version: t.exposeString('version', { nullable: true }),
    versionProblem: t.string({
      nullable: true,
      resolve: ({ version, revokedTime }) =>
        version && version !== SERVER_VERSION && !revokedTime
          ? versionMismatch(version, SERVER_VERSION)
          : null,
    }),
    health: t.expose('health', { type: HealthType, nullable: true }),
    lastSeenTime: t.expose('seenTime', { type: 'DateTime', nullable: true, description: 'To ten seconds.' }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    revokedTime: t.expose('revokedTime', { type: 'DateTime', nullable: true }),
    attempts: t.field({
      type: [AttemptType],
      description: 'The latest 20, those that run first.',
      resolve: ({ id }, _, context) => loadRecent(context, id),
    }),
  }),
});

const KeyedType = builder.objectRef<service.KeyedScanner>('ScannerKeyResult').implement({
  fields: (t) => ({
    scanner: t.expose('scanner', { type: ScannerType }),
    key: t.exposeString('key', { description: 'For `glacis scanner`. It is given only this once.' }),
  }),
});

const ScannerPage = pageType('ScannerPage', 'scanners', ScannerType);
const ScannerResult = payloadType('ScannerResult', 'scanner', ScannerType);
const idArg = builder.args((t) => ({ scannerId: t.int({ required: true }) }));

builder.queryFields((t) => ({
  scanners: t.field({
    type: ScannerPage,
    description: 'By zone and name, the revoked last.',
    args: pagingArgs,
    resolve: (_root, paging, context) => service.listScanners(context, paging),
  }),
  scanner: t.field({
    type: ScannerType,
    args: idArg,
    resolve: (_root, { scannerId }, context) => service.getScanner(context, scannerId),
  }),
}));

builder.mutationFields((t) => ({
  createScanner: t.field({
    type: KeyedType,
    args: {
      name: t.arg.string({ required: true }),
      zone: t.arg.string({ required: true, description: 'The network zone of the hosts that it finds.' }),
    },
    resolve: (_root, input, context) => service.createScanner(context, input),
  }),
  rotateScannerKey: t.field({
    type: KeyedType,
    args: idArg,
    resolve: (_root, { scannerId }, context) => service.rotateScannerKey(context, scannerId),
  }),
  revokeScanner: t.field({
    type: ScannerResult,
    args: idArg,
    resolve: (_root, { scannerId }, context) => service.revokeScanner(context, scannerId),
  }),
}));

builder.objectField(ScanType, 'scannerName', (t) =>
  t.string({
    nullable: true,
    description: 'The remote scanner that claimed it last.',
    async resolve({ id, options }, _, context) {
      const latest = options.zone === undefined ? undefined : await loadLatest(context, id);
      return (await loadScanner(context, latest?.scannerId ?? null))?.name;
    },
  }),
);

builder.objectFields(OptionsType, (t) => ({
  zone: t.exposeString('zone', { nullable: true, description: 'The network zone whose scanners run it.' }),
  scannerId: t.exposeInt('scannerId', {
    nullable: true,
    description: 'The scanner that has the first claim.',
  }),
}));

builder.objectFields(MonitorType, (t) => ({
  zone: t.exposeString('zone', { nullable: true }),
  scanner: t.field({
    type: ScannerType,
    nullable: true,
    resolve: ({ scannerId }, _, context) => loadScanner(context, scannerId),
  }),
}));

import { OUTCOMES, type Coverage } from '@/domain/coverage';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
import type { ScanOptions } from '@/domain/scan';
import { checkTitle } from '@/scan/check-title';
import type { Context } from '../../context';
import { batchMany, batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { RiskRatingType } from '../../graphql/common';
import { JobType, loadJob } from '../../graphql/job';
import { loadUser, UserType } from '../accounts/graphql-types';
import { AssetType, loadAsset } from '../assets/graphql-types';
import { findingArgs, VulnerabilityPage } from './finding-graphql';
import { listFindings } from './finding-service';
import { dismissedCounts, groupsOfScans, type FindingGroup } from './finding-store';
import { appLabelsOfScans, assetsOfScans, credentialNames, scansByIds, type AppLabel } from './scan-store';
import type { Scan } from './tables';

export const loadScan = batchOne(scansByIds, (scan) => scan.id);
const loadCredential = batchOne(credentialNames, (credential) => credential.id);
const loadParts = batchMany(assetsOfScans, (part) => part.scanId);
const loadApp = batchOne(appLabelsOfScans, (app) => app.scanId);
const loadDismissed = batchOne(dismissedCounts, (row) => row.scanId);
const loadGroups = batchMany(groupsOfScans, (group) => group.scanId);

export const OutcomeType = builder.enumType('CheckOutcome', { values: OUTCOMES });

const CoverageType = builder.objectRef<Coverage & { assetId: number }>('CheckCoverage').implement({
  description: 'What one check did on one asset.',
  fields: (t) => ({
    checkId: t.exposeString('checkId'),
    title: t.string({ resolve: checkTitle }),
    outcome: t.expose('outcome', { type: OutcomeType }),
    reason: t.exposeString('reason', { nullable: true }),
    examined: t.exposeStringList('examined'),
    asset: t.field({
      type: AssetType,
      nullable: true,
      resolve: ({ assetId }, _, context) => loadAsset(context, assetId),
    }),
  }),
});

export const GroupType = builder.objectRef<FindingGroup>('VulnerabilityGroup').implement({
  fields: (t) => ({
    knowledgeBaseId: t.exposeString('checkId'),
    title: t.exposeString('title'),
    riskRating: t.expose('risk', { type: RiskRatingType }),
    count: t.exposeInt('count'),
    libraryCount: t.exposeInt('libraryCount', {
      description: "Those of them that lie in an app's libraries.",
    }),
    libraries: t.exposeStringList('libraries'),
  }),
});

export const RiskCountType = builder
  .objectRef<{ riskRating: RiskRating; count: number }>('RiskCount')
  .implement({
    fields: (t) => ({
      riskRating: t.expose('riskRating', { type: RiskRatingType }),
      count: t.exposeInt('count'),
    }),
  });

export const OptionsType = builder.objectRef<ScanOptions>('ScanOptions').implement({
  description: 'Null stands for the default.',
  fields: (t) => ({
    ports: t.exposeString('ports', { nullable: true }),
    excludeHosts: t.exposeStringList('excludeHosts', { nullable: true }),
    qps: t.exposeInt('qps', { nullable: true }),
    proxy: t.exposeString('proxy', { nullable: true, description: 'Without its login.' }),
    filteredUrlRegexes: t.exposeStringList('filteredUrlRegexes', { nullable: true }),
    scopeUrlsRegexes: t.exposeStringList('scopeUrlsRegexes', { nullable: true }),
    appHosts: t.exposeStringList('appHosts', { nullable: true }),
    maxPages: t.exposeInt('maxPages', { nullable: true }),
    apiSchema: t.exposeString('apiSchema', { nullable: true, description: "The file's name." }),
    credentialIds: t.exposeIntList('credentialIds', { nullable: true }),
    credentialNames: t.stringList({
      description: 'Of those that still exist.',
      resolve: async ({ credentialIds = [] }, _, context) =>
        (await Promise.all(credentialIds.map((id) => loadCredential(context, id)))).flatMap(
          (one) => one?.name ?? [],
        ),
    }),
  }),
});

export function countByRisk(
  groups: Pick<FindingGroup, 'risk' | 'count'>[],
): { riskRating: RiskRating; count: number }[] {
  return RISK_RATINGS.map((riskRating) => ({
    riskRating,
    count: groups.reduce((sum, group) => sum + (group.risk === riskRating ? group.count : 0), 0),
  })).filter(({ count }) => count > 0);
}

function ofApp(
  part: Exclude<keyof AppLabel, 'scanId'>,
): (scan: Scan, args: object, context: Context) => Promise<string | null | undefined> {
  return async (scan, _, context) => (await loadApp(context, scan.id))?.[part];
}

export const ScanType = builder.objectRef<Scan>('Scan').implement({
  fields: (t) => ({
    id: t.exposeInt('id'),
    title: t.exposeString('title'),
    assetType: t.exposeString('type', { description: 'android, ios, web, network or import.' }),
    scanProfile: t.exposeString('profile'),
    target: t.exposeString('target'),
    urls: t.exposeStringList('urls'),
    networks: t.exposeStringList('networks'),
    options: t.expose('options', { type: OptionsType }),
    passiveHosts: t.exposeStringList('passiveHosts', {
      description: 'The targets that got ordinary requests only.',
    }),
    source: t.exposeString('source'),
    branch: t.exposeString('branch', { description: 'Empty for the main line.' }),
    progress: t.exposeString('progress', {
      description: 'not_started, in_progress, done, stopped or error.',
    }),
    error: t.exposeString('error', { nullable: true }),
    waitTime: t.expose('waitTime', {
      type: 'DateTime',
      nullable: true,
      description: 'Set while it waits for a scan window: when that opens.',
    }),
    notice: t.exposeString('notice', {
      nullable: true,
      description: 'Why it waits, why it was stopped, or which targets or inputs it left out.',
    }),
    riskRating: t.expose('risk', {
      type: RiskRatingType,
      nullable: true,
      description: 'Set once the scan is done.',
    }),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    startTime: t.expose('startTime', { type: 'DateTime', nullable: true }),
    endTime: t.expose('endTime', { type: 'DateTime', nullable: true }),
    packageName: t.string({ nullable: true, resolve: ofApp('id') }),
    applicationName: t.string({ nullable: true, resolve: ofApp('label') }),
    version: t.string({ nullable: true, resolve: ofApp('version') }),
    iconUrl: t.string({ nullable: true, resolve: ofApp('icon') }),
    b64Icon: t.string({
      nullable: true,
      description: "The bytes of the app's icon, in Base64.",
      resolve: async (scan, _, context) => (await loadApp(context, scan.id))?.icon?.split(',')[1],
    }),
    createdBy: t.field({
      type: UserType,
      nullable: true,
      resolve: (scan, _, context) => loadUser(context, scan.userId),
    }),
    job: t.field({
      type: JobType,
      nullable: true,
      resolve: (scan, _, context) => loadJob(context, scan.jobId),
    }),
    assets: t.field({
      type: [AssetType],
      async resolve(scan, _, context) {
        const parts = await loadParts(context, scan.id);
        const assets = await Promise.all(parts.map(({ assetId }) => loadAsset(context, assetId)));
        return assets.filter((asset) => asset !== undefined);
      },
    }),
    coverage: t.field({
      type: [CoverageType],
      resolve: async (scan, _, context) =>
        (await loadParts(context, scan.id)).flatMap(({ assetId, coverage }) =>
          coverage.map((one) => ({ ...one, assetId })),
        ),
    }),
    riskCounts: t.field({
      type: [RiskCountType],
      resolve: async (scan, _, context) => countByRisk(await loadGroups(context, scan.id)),
    }),
    dismissedCount: t.int({
      description: 'Those of its findings to fix that are now an exception or a false positive.',
      resolve: async (scan, _, context) => (await loadDismissed(context, scan.id))?.count ?? 0,
    }),
    vulnerabilityGroups: t.field({
      type: [GroupType],
      resolve: (scan, _, context) => loadGroups(context, scan.id),
    }),
    vulnerabilities: t.field({
      type: VulnerabilityPage,
      args: findingArgs,
      resolve: (scan, filter, context) => listFindings(context, { scanId: scan.id }, filter),
    }),
  }),
});

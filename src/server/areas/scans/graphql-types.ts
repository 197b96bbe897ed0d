import { OUTCOMES, type Coverage } from '@/domain/coverage';
import { RISK_RATINGS, type RiskRating } from '@/domain/risk';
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
import { appLabelsOfScans, assetsOfScans, scansByIds, type AppLabel } from './scan-store';
import type { Scan } from './tables';

export const loadScan = batchOne(scansByIds, (scan) => scan.id);
const loadParts = batchMany(assetsOfScans, (part) => part.scanId);
const loadApp = batchOne(appLabelsOfScans, (app) => app.scanId);
const loadDismissed = batchOne(dismissedCounts, (row) => row.scanId);
const loadGroups = batchMany(groupsOfScans, (group) => group.scanId);

export const OutcomeType = builder.enumType('CheckOutcome', { values: OUTCOMES });

const CoverageType = builder.objectRef<Coverage & { assetId: number }>('CheckCoverage').implement({
  description: 'What one check did on one asset.',
  fields: (t) => ({
    checkId: t.exposeString('checkId'),
    title: t.string({ resolve: ({ checkId }) => checkTitle(checkId) }),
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

const GroupType = builder.objectRef<FindingGroup>('VulnerabilityGroup').implement({
  fields: (t) => ({
    knowledgeBaseId: t.exposeString('checkId'),
    title: t.exposeString('title'),
    riskRating: t.expose('risk', { type: RiskRatingType }),
    count: t.exposeInt('count'),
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

function countByRisk(groups: FindingGroup[]): { riskRating: RiskRating; count: number }[] {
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
    assetType: t.exposeString('type', { description: 'android, ios, web or import.' }),
    scanProfile: t.exposeString('profile'),
    target: t.exposeString('target'),
    urls: t.exposeStringList('urls'),
    source: t.exposeString('source'),
    branch: t.exposeString('branch', { description: 'Empty for the main line.' }),
    progress: t.exposeString('progress', {
      description: 'not_started, in_progress, done, stopped or error.',
    }),
    error: t.exposeString('error', { nullable: true }),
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

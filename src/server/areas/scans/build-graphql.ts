import { BUILD_STATES } from '@/domain/build';
import { batchMany, batchOne } from '../../graphql/batch';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs, payloadType } from '../../graphql/common';
import { loadUser, UserType } from '../accounts/graphql-types';
import { AssetType, loadAsset } from '../assets/graphql-types';
import { filesOfScans } from './build-file-store';
import { listBuilds, markBuild } from './build-service';
import { buildsByIds, factsOfBuilds, risksOfBuilds } from './build-store';
import { countByRisk, loadScan, RiskCountType, ScanType } from './graphql-types';
import type { Build } from './tables';

export const loadBuild = batchOne(buildsByIds, (build) => build.id);
const loadFacts = batchOne(factsOfBuilds, (facts) => facts.id);
const loadRisks = batchMany(risksOfBuilds, (row) => row.buildId);
const loadFiles = batchMany(filesOfScans, (file) => file.scanId);

const StateType = builder.enumType('BuildState', { values: BUILD_STATES });

export const BuildType = builder.objectRef<Build>('Build').implement({
  description: 'One file of an app, however often it was scanned.',
  fields: (t) => ({
    id: t.exposeInt('id'),
    version: t.exposeString('version', { nullable: true }),
    versionCode: t.exposeString('versionCode', { nullable: true }),
    fileName: t.exposeString('fileName'),
    sha256: t.exposeString('hash'),
    uploadTime: t.expose('uploadTime', { type: 'DateTime', description: 'Of its latest upload.' }),
    current: t.boolean({
      description: 'It was uploaded last, so tickets follow it and monitors rescan it.',
      resolve: async ({ id }, _, context) => (await loadFacts(context, id))?.current ?? false,
    }),
    prunedTime: t.field({
      type: 'DateTime',
      nullable: true,
      description: 'When retention removed its file, unless that has been uploaded again.',
      resolve: async ({ id }, _, context) => (await loadFacts(context, id))?.prunedTime,
    }),
    state: t.expose('state', { type: StateType }),
    stateTime: t.expose('stateTime', { type: 'DateTime', nullable: true }),
    stateSetBy: t.field({
      type: UserType,
      nullable: true,
      resolve: ({ stateUserId }, _, context) => loadUser(context, stateUserId),
    }),
    asset: t.field({
      type: AssetType,
      nullable: true,
      resolve: ({ assetId }, _, context) => loadAsset(context, assetId),
    }),
    scan: t.field({
      type: ScanType,
      nullable: true,
      description: 'Its latest finished Full Scan, or else its latest finished scan.',
      resolve: async ({ id }, _, context) =>
        loadScan(context, (await loadFacts(context, id))?.scanId ?? null),
    }),
    riskCounts: t.field({
      type: [RiskCountType],
      description: 'Its undismissed findings to fix, from all of its scans.',
      resolve: async ({ id }, _, context) => countByRisk(await loadRisks(context, id)),
    }),
  }),
});

const BuildPage = pageType('BuildPage', 'builds', BuildType);
const BuildResult = payloadType('BuildResult', 'build', BuildType);

builder.objectFields(ScanType, (t) => ({
  build: t.field({
    type: BuildType,
    nullable: true,
    description: 'Set once the scan has read the app. A scan of a side branch has none.',
    resolve: ({ buildId }, _, context) => loadBuild(context, buildId),
  }),
  mappingName: t.string({
    nullable: true,
    resolve: async ({ id }, _, context) =>
      (await loadFiles(context, id)).find(({ role }) => role === 'mapping')?.name,
  }),
  sbomNames: t.stringList({
    resolve: async ({ id }, _, context) =>
      (await loadFiles(context, id)).filter(({ role }) => role === 'sbom').map(({ name }) => name),
  }),
}));

builder.queryField('builds', (t) =>
  t.field({
    type: BuildPage,
    description: "An app's builds, the latest upload first.",
    args: { ...pagingArgs, assetId: t.arg.int({ required: true }), states: t.arg({ type: [StateType] }) },
    resolve: (_root, filter, context) => listBuilds(context, filter),
  }),
);

builder.mutationField('updateBuild', (t) =>
  t.field({
    type: BuildResult,
    args: { buildId: t.arg.int({ required: true }), state: t.arg({ type: StateType, required: true }) },
    resolve: (_root, { buildId, state }, context) => markBuild(context, buildId, state),
  }),
);

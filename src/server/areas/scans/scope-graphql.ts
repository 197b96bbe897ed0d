// What a scan looked at, in forms that stay small for an import of thousands of assets.
import { findCheck } from '@/checks/catalogue';
import { parseAgentCheckId } from '@/domain/agent';
import { summariseCoverage, type CoverageLine } from '@/domain/coverage-summary';
import { checkTitle } from '@/scan/check-title';
import { runChecks } from '@/scan/device/coverage';
import { builder } from '../../graphql/builder';
import { pageType, pagingArgs } from '../../graphql/common';
import { AssetType, loadAsset } from '../assets/graphql-types';
import { OutcomeType, ScanType } from './graphql-types';
import { coverageOfScan, pageOfScannedAssets } from './scope-store';
import type { ScanAsset } from './tables';

const NAMED_TARGETS = 3;

export const LineType = builder.objectRef<CoverageLine>('CoverageLine').implement({
  description: 'The assets on which one check ended the same way.',
  fields: (t) => ({
    checkId: t.exposeString('checkId'),
    title: t.string({ resolve: checkTitle }),
    family: t.string({
      nullable: true,
      description: "For a check of apps, such as manifest or flow. For an agent's, agents.",
      resolve: ({ checkId }) => (parseAgentCheckId(checkId) ? 'agents' : findCheck(checkId)?.family),
    }),
    needsDevice: t.boolean({
      description: "In an app's scan, it judges the run on a device.",
      resolve: ({ checkId }) => runChecks.some(({ id }) => id === checkId),
    }),
    outcome: t.expose('outcome', { type: OutcomeType }),
    reason: t.exposeString('reason', { nullable: true }),
    targetCount: t.int({ resolve: ({ targets }) => targets.length }),
    targets: t.stringList({
      description: `The first ${NAMED_TARGETS}.`,
      resolve: ({ targets }) => targets.slice(0, NAMED_TARGETS),
    }),
  }),
});

const ScannedAssetType = builder
  .objectRef<Pick<ScanAsset, 'assetId' | 'observation'>>('ScannedAsset')
  .implement({
    fields: (t) => ({
      asset: t.field({
        type: AssetType,
        nullable: true,
        resolve: ({ assetId }, _, context) => loadAsset(context, assetId),
      }),
      observation: t.expose('observation', { type: 'Observation' }),
    }),
  });

const ScannedAssetPage = pageType('ScannedAssetPage', 'scannedAssets', ScannedAssetType);

builder.objectFields(ScanType, (t) => ({
  coverageSummary: t.field({
    type: [LineType],
    description: 'Gaps first.',
    resolve: async ({ id }, _, context) => summariseCoverage(await coverageOfScan(context, id)),
  }),
  scannedAssets: t.field({
    type: ScannedAssetPage,
    args: pagingArgs,
    resolve: ({ id }, paging, context) => pageOfScannedAssets(context, id, paging),
  }),
}));

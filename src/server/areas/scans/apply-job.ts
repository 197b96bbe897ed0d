import { MAIN_TRACK } from '@/domain/scan';
import { batchesOf } from '../../db/batches';
import type { JobDefinition } from '../../queue/definition';
import { emit } from '../../queue/jobs';
import { recordObservations } from '../assets/service';
import { recordFindings, verifyFixes } from './apply-findings';
import { recordBuildFindings } from './build-service';
import { refreshComponents } from './component-store';
import { applyScanJob, findingsApplied, type AboutScan } from './events';
import { failScan } from './landing-service';
import { assetsOfScans, getScan } from './scan-store';

const OBSERVATIONS_PER_BATCH = 100;

/** Applies a sealed scan in batches, verifying last. Each step can be cut off and run again. */
export const applyScan: JobDefinition<AboutScan> = {
  ...applyScanJob,
  tries: 5,
  onFailure: failScan,
  async run(run, { scanId }) {
    const scan = await getScan(run.context, scanId);
    if (!scan.landing) return;
    const parts = await assetsOfScans(run.context, [scanId]);
    if (scan.branch === MAIN_TRACK.branch) {
      const { observedTime } = scan;
      const seenBy = `${scan.source} ${scan.type} ${scan.profile}`;
      const sights = parts.map(({ assetId, observation }) => ({
        assetId,
        scanId,
        observation: { ...observation, seenBy },
        observedTime,
      }));
      for (const batch of batchesOf(sights, OBSERVATIONS_PER_BATCH)) {
        const assetIds = batch.map(({ assetId }) => assetId);
        await run.transact(async (context) => {
          await recordObservations(context, batch);
          await refreshComponents(context, assetIds, scan.buildId);
        });
      }
    }
    await recordFindings(run, scan, parts);
    await verifyFixes(run, scan, parts);
    await run.finish(async (context) => {
      await recordBuildFindings(context, scan, parts);
      await emit(context, findingsApplied, { scanId });
    });
  },
};

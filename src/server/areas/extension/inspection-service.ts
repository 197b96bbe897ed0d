import { judgeInspection } from '@/checks/judge-inspection';
import { hostAsset } from '@/domain/asset';
import { BROWSER_TRACK } from '@/domain/scan';
import type { Inspection } from '@/facts/web-inspection';
import { identify } from '@/scan/identity';
import type { AssetResult } from '@/scan/plan';
import { requirePermission } from '../../access';
import type { Context } from '../../context';
import type { JobDefinition } from '../../queue/definition';
import { enqueue, type JobType } from '../../queue/jobs';
import type { AboutScan } from '../scans/events';
import { collectResults, failScan } from '../scans/landing-service';
import { queueScan } from '../scans/scan-service';
import type { Scan } from '../scans/tables';
import { parseInspection } from './inspection-input';

type Saved = AboutScan & { inspection: Inspection };

// It contacts nothing, so it need not wait behind running scans.
const landInspectionJob: JobType<Saved> = { name: 'scan.inspection', lane: 'events' };

export function saveInspection(context: Context, text: string): Promise<Scan> {
  requirePermission(context.access, 'WRITE');
  const inspection = parseInspection(text);
  const { url } = inspection.response;
  return queueScan(
    context,
    {
      ...BROWSER_TRACK,
      title: `Browser inspection of ${new URL(url).host}`,
      type: 'web',
      profile: 'Fast Scan',
      target: url,
      urls: [url],
    },
    (inner, about, options) => enqueue(inner, landInspectionJob, { ...about, inspection }, options),
  );
}

async function* resultsOf(inspection: Inspection): AsyncGenerator<AssetResult> {
  const asset = hostAsset(new URL(inspection.response.url).hostname);
  const { findings, coverage } = await judgeInspection(inspection);
  yield {
    asset,
    observation: { live: true },
    coverage,
    findings: findings.map((one) => identify(asset, one)),
  };
}

export const landInspection: JobDefinition<Saved> = {
  ...landInspectionJob,
  onFailure: failScan,
  run: (run, { scanId, inspection }) => collectResults(run, scanId, () => resultsOf(inspection)),
};

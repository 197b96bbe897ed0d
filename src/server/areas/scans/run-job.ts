import { Refusal } from '@/domain/errors';
import type { AssetResult, ScanPlan, ScanTarget } from '@/scan/plan';
import { scanInProcess } from '@/scan/process/parent';
import type { Context } from '../../context';
import { getFile } from '../../files/files';
import type { JobDefinition, JobRun } from '../../queue/definition';
import { scopeFor } from '../../scan-scope';
import { runScanJob, type AboutScan } from './events';
import { collectResults, failScan, SCANNING_SHARE } from './landing-service';
import type { Scan } from './tables';

async function targetOf(
  context: Context,
  { type, urls, networks, options, fileId }: Scan,
): Promise<ScanTarget> {
  if (type === 'network') return { kind: 'network', networks, ports: options.ports };
  if ((type !== 'android' && type !== 'ios') || fileId === null) return { kind: 'web', urls };
  const { hash, name } = await getFile(context, fileId);
  return { kind: type, name, path: context.platform.files.localPath(hash) };
}

async function* scanTarget(run: JobRun, scan: Scan): AsyncGenerator<AssetResult> {
  if (scan.profile === 'Import') throw new Refusal('An import cannot be run as a scan.');
  const hosts = [...scan.networks, ...scan.urls.map((url) => new URL(url).hostname)];
  const plan: ScanPlan = {
    target: await targetOf(run.context, scan),
    profile: scan.profile,
    scope: scopeFor(run.context.platform.config, hosts),
  };
  for await (const event of scanInProcess(plan, { signal: run.signal })) {
    if (event.type === 'progress') run.progress(event.fraction * SCANNING_SHARE, event.step);
    else if (event.type === 'result') yield event.result;
  }
}

export const runScan: JobDefinition<AboutScan> = {
  ...runScanJob,
  onFailure: failScan,
  run: (run, { scanId }) => collectResults(run, scanId, (scan) => scanTarget(run, scan)),
};

import { Refusal } from '@/domain/errors';
import type { ReportProgress } from '@/facts/subject';
import type { Material } from './material';
import type { ScanPlan } from './plan';

export async function scanNetwork(
  _plan: ScanPlan & { target: { kind: 'network' } },
  _report: ReportProgress,
): Promise<Material> {
  throw new Refusal('This version does not scan networks.');
}

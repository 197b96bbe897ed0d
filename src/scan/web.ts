import { webChecks } from '@/checks/web-checks';
import type { RecordedExchange } from '@/domain/exchange';
import type { ReportProgress } from '@/facts/subject';
import { gatherWeb } from '@/gather/web/gather';
import type { Material } from './material';
import type { ScanPlan } from './plan';

export async function scanWeb(
  { target, scope }: ScanPlan & { target: { kind: 'web' } },
  report: ReportProgress,
  _record: (exchanges: RecordedExchange[]) => void,
): Promise<Material> {
  return { checks: webChecks, assets: await gatherWeb(target.urls, scope, report) };
}

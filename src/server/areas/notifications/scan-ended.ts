import { isAtLeast, needsFix } from '@/domain/risk';
import { counted } from '@/domain/wording';
import { reactTo } from '../../queue/definition';
import { scanEnded } from '../scans/events';
import { notify } from './service';
import { findScanOutcome, type Notice, type ScanOutcome } from './store';

function describe({ title, error, risks, notRun }: ScanOutcome): Omit<Notice, 'path'> {
  if (error !== null) return { level: 'error', message: `Scan failed: ${title}. ${error}` };
  const toFix = risks.reduce((sum, { risk, count }) => sum + (needsFix(risk) ? count : 0), 0);
  const gaps = notRun > 0 ? `; ${counted(notRun, 'check')} did not run` : '';
  return {
    level: notRun > 0 || risks.some(({ risk }) => isAtLeast(risk, 'HIGH')) ? 'warning' : 'info',
    message: `Scan finished: ${title}. ${counted(toFix, 'finding')} to fix${gaps}.`,
  };
}

export const announceScan = reactTo(scanEnded, {
  name: 'notification.scan-ended',
  run: (run, { scanId }) =>
    run.finish(async (context) => {
      const outcome = await findScanOutcome(context, scanId);
      if (outcome?.userId)
        await notify(context, [outcome.userId], { ...describe(outcome), path: `/scan/${scanId}` });
    }),
});

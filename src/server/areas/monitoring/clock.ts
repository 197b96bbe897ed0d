import { transact, type Context, type Platform } from '../../context';
import { reactTo, type Schedule } from '../../queue/definition';
import { eachApart } from '../../queue/each-apart';
import { scanEnded } from '../scans/events';
import { advanceRun, startRun } from './run';
import { openRun } from './run-store';
import { findMonitor, monitorsToTend, patchMonitor } from './store';
import { monitorOfScan } from './target-store';
import { nextRun } from './timing';

const LATE_MS = 5 * 60_000;

/**
 * Moves a monitor's run on, and starts one that is due. The next time is written under the same lock, so a run
 * happens once however many were missed and however many servers look.
 */
export async function tend(context: Context, id: number, now: Date): Promise<void> {
  const monitor = await findMonitor(context, id);
  if (!monitor) return;
  const open = await openRun(context, id);
  if (open && !(await advanceRun(context, monitor, open)).endTime) return;
  const due = monitor.nextRunTime;
  if (monitor.paused || due > now) return;
  await patchMonitor(context, id, { nextRunTime: nextRun(monitor, due, now) });
  await startRun(context, monitor, now.getTime() - due.getTime() > LATE_MS ? 'LATE' : 'SCHEDULE');
}

export const tendMonitors: Schedule = {
  name: 'tend-monitors',
  cron: '* * * * *',
  async run(platform: Platform) {
    await eachApart(platform, await monitorsToTend(platform, new Date()), (outer, { id }) =>
      transact(outer, (context) => tend(context, id, new Date())),
    );
  },
};

export const followScan = reactTo(scanEnded, {
  name: 'monitor.follow-scan',
  wanted: async (context, { scanId }) => (await monitorOfScan(context, scanId)) !== undefined,
  run: (run, { scanId }) =>
    run.finish(async (context) => {
      const id = await monitorOfScan(context, scanId);
      if (id) await tend(context, id, new Date());
    }),
});

import { HOUR_MS } from '@/domain/time-zone';
import { transact, type Context } from '../../context';
import type { Schedule } from '../../queue/definition';
import { eachApart } from '../../queue/each-apart';
import { actingFor, unattended } from '../accounts/acting';
import { queueRun } from './run-service';
import { runningJob } from './run-store';
import { lockSettings, organisationsDue, patchSettings } from './settings-store';

/** The next time is written under the lock, so a run happens once however many were missed and however many servers look. */
export function startIfDue(outer: Context, now: Date): Promise<void> {
  return transact(outer, async (context) => {
    const { nextTime, intervalHours, authorId } = await lockSettings(context);
    if (!nextTime || !intervalHours || nextTime > now || (await runningJob(context))) return;
    const interval = intervalHours * HOUR_MS;
    const passed = Math.floor((now.getTime() - nextTime.getTime()) / interval) + 1;
    await patchSettings(context, { nextTime: new Date(nextTime.getTime() + passed * interval) });
    const author = authorId
      ? unattended(await actingFor(context, authorId, ['discovery.schedule']))
      : context;
    await queueRun(author, 'SCHEDULE', authorId ?? undefined);
  });
}

export const startDueDiscoveries: Schedule = {
  name: 'start-due-discoveries',
  cron: '* * * * *',
  async run(platform) {
    await eachApart(platform, await organisationsDue(platform, new Date()), (context) =>
      startIfDue(context, new Date()),
    );
  },
};

import { monitorPath } from '@/domain/monitor';
import { counted } from '@/domain/wording';
import type { Context } from '../../context';
import { notify } from '../notifications/service';
import { readersOf } from '../accounts/member-service';
import { runBefore } from './run-store';
import type { Monitor, MonitorRun } from './tables';
import { changedTargets } from './target-store';

const ASSETS_NAMED = 3;

/** One notification for a whole run, and none if nothing changed. */
export async function announceChanges(context: Context, monitor: Monitor, run: MonitorRun): Promise<void> {
  const changed = await changedTargets(context, run.id);
  const newProblem = run.problem === (await runBefore(context, run))?.problem ? null : run.problem;
  const sentences = [
    newProblem,
    ...changed
      .slice(0, ASSETS_NAMED)
      .map(({ name, changes, reason }) => `${name}: ${changes.join('; ')}.${reason ? ` ${reason}` : ''}`),
    changed.length > ASSETS_NAMED && `${counted(changed.length - ASSETS_NAMED, 'more asset')} changed.`,
  ].filter(Boolean);
  if (sentences.length === 0) return;

  const readers = await readersOf(context, 'READ', monitor.authorId);
  const chosen = readers.filter(({ id }) => monitor.recipientIds.includes(id));
  const told = chosen.length > 0 ? chosen : readers.filter(({ role }) => role === 'ADMIN');
  await notify(
    context,
    told.map(({ id }) => id),
    {
      level: newProblem ? 'error' : changed.some(({ worse }) => worse) ? 'warning' : 'info',
      message: `Monitor "${monitor.name}". ${sentences.join(' ')}`,
      path: monitorPath(monitor.id),
      email: monitor.email,
    },
  );
}

import { hash } from 'node:crypto';
import { ALERTS_PATH, type Alert } from '@/domain/server-alert';
import { GUEST } from '../../../access';
import { asSystem, contextFor, transact, type Context, type Platform } from '../../../context';
import { storable } from '../../../db/json';
import { faultOf } from '../../../fault';
import { notify } from '../../notifications/service';
import { listStaff } from '../../support/service';
import { countOpenedThisHour, MAX_RELATED, pruneAlerts, recordOccurrences, type Occurrences } from './store';

const MAX_HELD = 100;
const MAX_NOTICES_PER_HOUR = 20;
const MAX_DESCRIPTION_LENGTH = 300;
const MAX_DETAIL_LENGTH = 4000;

function occurrenceOf({ component, description, error, detail, scanId }: Alert, runId: number): Occurrences {
  const { kind = '', frames = [] } = error === undefined ? {} : faultOf(error);
  return {
    key: hash('sha256', JSON.stringify([component, description, kind, frames[0]]), 'base64'),
    component,
    description: storable(description.slice(0, MAX_DESCRIPTION_LENGTH)),
    detail: storable(
      [detail, kind, ...frames.map((frame) => `  ${frame}`)]
        .filter(Boolean)
        .join('\n')
        .slice(0, MAX_DETAIL_LENGTH),
    ),
    count: 1,
    scanIds: scanId === undefined ? [] : [scanId],
    universeIds: [runId],
  };
}

async function record(context: Context, occurrences: Occurrences): Promise<void> {
  const { id, isNew } = await recordOccurrences(context, occurrences);
  if (!isNew) return;
  await pruneAlerts(context);
  if ((await countOpenedThisHour(context)) > MAX_NOTICES_PER_HOUR) return;
  for (const { userId, organisationId } of await listStaff(context)) {
    await notify(asSystem(context, organisationId), [userId], {
      level: 'error',
      message: `Production alert: ${occurrences.description}`,
      path: `${ALERTS_PATH}/${id}`,
      // Mail about failing mail would fail in its turn.
      email: occurrences.component !== 'mail',
    });
  }
}

/** Counts alerts in memory and writes them one at a time, so a flood costs little and a database outage loses none. */
export class AlertRecorder {
  readonly #held = new Map<string, Occurrences>();
  #writing?: Promise<void>;

  constructor(
    private readonly platform: Platform,
    private readonly runId: number,
  ) {}

  add(alert: Alert): void {
    this.#hold(occurrenceOf(alert, this.runId));
    void this.flush();
  }

  /** Never rejects. What could not be written waits for the next call. */
  flush(): Promise<void> {
    return (this.#writing ??= this.#write().finally(() => (this.#writing = undefined)));
  }

  #hold(more: Occurrences): void {
    const known = this.#held.get(more.key);
    if (!known && this.#held.size >= MAX_HELD) return;
    this.#held.set(more.key, {
      ...more,
      count: more.count + (known?.count ?? 0),
      scanIds: [...new Set([...more.scanIds, ...(known?.scanIds ?? [])])].slice(0, MAX_RELATED),
    });
  }

  async #write(): Promise<void> {
    // The loop also meets what is added while it runs.
    for (const [key, occurrences] of this.#held) {
      this.#held.delete(key);
      try {
        await transact(contextFor(this.platform, GUEST), (context) => record(context, occurrences));
      } catch (err) {
        this.platform.log.warn({ err }, 'Could not record an alert');
        return this.#hold(occurrences);
      }
    }
  }
}

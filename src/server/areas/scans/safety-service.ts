import { Refusal } from '@/domain/errors';
import { isHost } from '@/domain/scan';
import { checkedWindows, openSpans, type ScanWindow } from '@/domain/scan-window';
import { checkedZone } from '@/domain/time-zone';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { wakeJob } from '../../queue/jobs';
import { limitedText } from '../../text-input';
import { getAsset } from '../assets/service';
import { jobTypeOf } from './events';
import * as store from './safety-store';

export interface SafetyInput {
  passiveOnly?: boolean | null;
  timeZone?: string | null;
  windows?: ScanWindow[] | null;
}

export const STOPPED =
  'All scans of this organisation are stopped. None starts until an admin allows them again.';

export const UNRESTRICTED: store.Safety = { passiveOnly: false, timeZone: 'UTC', windows: [] };

export async function scansAreStopped(context: Context): Promise<boolean> {
  return (await store.findStop(context)) !== undefined;
}

export async function requireScansAllowed(context: Context): Promise<void> {
  if (await scansAreStopped(context)) throw new Refusal(STOPPED, 'CONFLICT');
}

/** The names, addresses and ranges that get ordinary requests only, and those that get none just now. */
export async function restrainedHosts(context: Context): Promise<{ passive: string[]; closed: string[] }> {
  const [guards, now] = [await store.guards(context), Date.now()];
  return {
    passive: guards.filter(({ passiveOnly }) => passiveOnly).map(({ host }) => host),
    closed: guards.filter((guard) => openSpans(guard, now)[0]?.start !== now).map(({ host }) => host),
  };
}

/** Only what is given changes. Scans that wait or run follow the new rules. */
export function updateSafety(outer: Context, assetId: number, input: SafetyInput): Promise<store.Safety> {
  requirePermission(outer.access, 'WRITE');
  return transact(outer, async (context) => {
    const asset = await getAsset(context, assetId);
    if (!isHost(asset))
      throw new Refusal(
        'Only domains, addresses and ranges are contacted by scans, so only they have such rules.',
      );
    const [before = UNRESTRICTED] = await store.safetyOfAssets(context, [assetId]);
    const safety = {
      passiveOnly: input.passiveOnly ?? before.passiveOnly,
      timeZone: checkedZone(limitedText('The time zone', input.timeZone ?? '', 100) || before.timeZone),
      windows: checkedWindows(input.windows ?? before.windows),
    };
    await store.saveSafety(context, assetId, safety);
    await audit(context, 'asset.safety', { assetId, key: asset.key, ...safety });
    for (const { jobId, waitTime, options } of await store.activeScans(context))
      if (jobId && waitTime) await wakeJob(context, jobTypeOf(options), jobId);
    return safety;
  });
}

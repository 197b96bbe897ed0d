import { Refusal } from '@/domain/errors';
import type { Context } from '../../context';
import * as store from './safety-store';

export async function requireScansAllowed(context: Context): Promise<void> {
  if (await store.findStop(context))
    throw new Refusal(
      'All scans of this organisation are stopped. An admin can allow them again.',
      'CONFLICT',
    );
}

/** The hosts that get ordinary requests only. */
export async function passiveHostsAmong(context: Context, hosts: readonly string[]): Promise<string[]> {
  const passive = new Set((await store.passiveAssets(context)).map(({ key }) => key));
  return hosts.filter((host) => passive.has(host));
}

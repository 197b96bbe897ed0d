import { Refusal } from '@/domain/errors';
import { nonPublicKind } from './ranges';
import type { ScopeGuard } from './scope-guard';

/** For a server that runs with --offline: only the operator's own network is reached. `what` is such as "model". */
export function insideOnly(guard: ScopeGuard, what: string): ScopeGuard {
  return {
    ...guard,
    async addressesOf(host) {
      const inside = (await guard.addressesOf(host)).filter((address) => nonPublicKind(address));
      if (inside.length === 0)
        throw new Refusal(`The server runs with --offline, so it calls no outside ${what}.`);
      return inside;
    },
  };
}

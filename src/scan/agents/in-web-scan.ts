import type { Judgement } from '@/checks/judge';
import { hostAsset } from '@/domain/asset';
import type { WebOptions } from '@/domain/web-options';
import type { GatheredHost } from '@/gather/web/host-result';
import type { Visitor } from '@/gather/web/visit';
import type { Crew, Round } from './crew';
import { webStation } from './stations/web';

/** `visit` runs the agents on an origin while the scan's session is open. `judge` gives a host's results afterwards. */
export function webAgents(
  crew: Crew,
  options: WebOptions = {},
): { visit: Visitor; judge(host: GatheredHost): Judgement } {
  const rounds = new Map<string, Round[]>();
  const hasCredentials = Boolean(options.credentials?.length);
  return {
    async visit(visit, scan) {
      const { key } = hostAsset(new URL(visit.origin).hostname);
      const round = await crew.visit(webStation(visit, scan, hasCredentials));
      rounds.set(key, [...(rounds.get(key) ?? []), round]);
    },
    judge({ asset: { key } }) {
      const own = rounds.get(key) ?? [];
      return crew.judge(own, own.length === 0 ? `No page of ${key} was read.` : undefined);
    },
  };
}

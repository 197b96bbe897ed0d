import { hostUses } from '@/facts/web-probes';
import type { SiteReply } from '../site';
import { defineProbe } from './ledger';
import { newMarker, NOWHERE } from './markers';
import { isPage, locationOf, walkHtml } from './replies';
import { NO_PAGES, type Resource } from './targets';

type Use = 'script' | 'form' | 'link' | 'redirect';

const USES: Record<string, Use | undefined> = {
  'script src': 'script',
  'base href': 'script',
  'form action': 'form',
  'a href': 'link',
  'link href': 'link',
};

function usesIn(reply: SiteReply, header: string): Set<Use> {
  const leadsAway = (url = ''): boolean =>
    URL.canParse(url, reply.url) && new URL(url, reply.url).hostname === NOWHERE;
  const uses = new Set<Use>();
  // A default server that sends any name on to HTTPS, or adds a slash, is not the application trusting it.
  if (header !== 'Host' && leadsAway(locationOf(reply))) uses.add('redirect');
  if (reply.status >= 300 || !isPage(reply) || !reply.text.includes(NOWHERE)) return uses;
  walkHtml(reply.text, (part) => {
    const use = part.kind === 'attribute' && leadsAway(part.value) && USES[`${part.tag} ${part.name}`];
    if (use) uses.add(use);
  });
  return uses;
}

export const hosts = defineProbe({
  fact: hostUses,
  idle: NO_PAGES,
  async *run({ page, send }: Resource) {
    for (const header of ['Host', 'X-Forwarded-Host']) {
      // Under an address of its own, a cached answer reaches no visitor.
      const url = new URL(page.url);
      url.searchParams.append('glacis', newMarker());
      // Another virtual host may answer, and it must not be given the session.
      const reply = await send({
        url: url.href,
        headers: { [header.toLowerCase()]: NOWHERE },
        anonymous: header === 'Host',
      });
      const usual = usesIn(page, header);
      for (const use of usesIn(reply, header)) {
        if (!usual.has(use)) yield { url: page.url, item: header, use, exchanges: [reply.evidence(NOWHERE)] };
      }
    }
  },
});

import { getDomain } from 'tldts';
import { allowedOrigins, type OriginTrick } from '@/facts/web-probes';
import type { SiteReply } from '../site';
import { defineProbe } from './ledger';
import { NOWHERE } from './markers';
import { headerOf } from './replies';
import { NO_PAGES, type Resource } from './targets';

/** They only ever stand in a header. Nothing is sent to them. */
function lookAlikes(url: string): [OriginTrick, string][] {
  const { protocol, hostname, host } = new URL(url);
  const domain = getDomain(hostname, { allowPrivateDomains: true });
  const origins: [OriginTrick, string | false | null][] = [
    ['null', 'null'],
    ['prefix', !hostname.startsWith('[') && `${protocol}//${hostname}.${NOWHERE}`],
    ['suffix', domain && `${protocol}//glacis-probe-${domain}`],
    ['subdomain', domain && `${protocol}//glacis-probe.${hostname}`],
    ['cleartext', protocol === 'https:' && `http://${host}`],
  ];
  return origins.flatMap(([trick, origin]) => (origin ? [[trick, origin]] : []));
}

export const origins = defineProbe({
  fact: allowedOrigins,
  idle: NO_PAGES,
  async *run({ page: { url }, send }: Resource) {
    const allowing = async (origin: string): Promise<SiteReply | undefined> => {
      const reply = await send({ url, headers: { origin } });
      return reply.status < 300 && headerOf(reply, 'access-control-allow-origin') === origin
        ? reply
        : undefined;
    };
    for (const [trick, origin] of lookAlikes(url)) {
      const reply = await allowing(origin);
      if (!reply) continue;
      const allowsAny = (await allowing(`https://${NOWHERE}`)) !== undefined;
      const allowsCredentials = headerOf(reply, 'access-control-allow-credentials') === 'true';
      const highlight = ['access-control-allow-origin', 'access-control-allow-credentials'];
      yield {
        url,
        trick,
        origin,
        allowsAny,
        allowsCredentials,
        exchanges: [{ ...reply.evidence(), highlight }],
      };
      if (allowsAny) return;
    }
  },
});

import { messageOf, Refusal } from '@/domain/errors';
import { headerValues, whyBlocked } from '@/facts/web';
import { resolveWebUrl } from '@/facts/web-document';
import { maskUrl } from '@/facts/web-masking';
import type { Site, SiteReply, SiteRequest } from '../site';
import { gaps, type Look } from './looks';

const MAX_REDIRECTS = 3;
/** A name that no site has. It is the same in every scan, since a finding may lie there. */
export const NOWHERE = 'glacis-not-found';

export function redirectOf({ status, headers, url }: SiteReply): string | undefined {
  return status >= 300 && status < 400 ? resolveWebUrl(headerValues(headers, 'location')[0], url) : undefined;
}

/** Throws unless the application itself answered. Follows the redirects that stay below `within`. */
export async function ask(
  site: Site,
  request: SiteRequest & { maxBytes: number },
  within?: string,
): Promise<SiteReply> {
  for (let { url } = request, hops = 0; ; hops++) {
    if (site.passive) throw new Refusal(site.passive);
    const reply = await site.send({ ...request, url });
    if (reply.blocked) throw new Refusal(reply.blocked);
    if (reply.cut && reply.bytes.length < request.maxBytes)
      throw new Refusal(`${maskUrl(url)}: ${reply.cut}`);
    const next = redirectOf(reply);
    if (!next || !within || !next.startsWith(within) || hops === MAX_REDIRECTS) return reply;
    url = next;
  }
}

/** Throws for an answer that says neither that a file is there nor that it is withheld. */
export function settled(reply: SiteReply): SiteReply {
  if (reply.status >= 500 || reply.status === 408)
    throw new Refusal(whyBlocked(reply.url, reply.status) ?? '');
  return reply;
}

/** What `look` gives, or its failure as a gap in each of the kinds. */
export async function attempt(
  kinds: readonly Look['kind'][],
  url: string | undefined,
  look: () => Promise<Look[]>,
): Promise<Look[]> {
  try {
    return await look();
  } catch (error) {
    return gaps(kinds, messageOf(error), url);
  }
}

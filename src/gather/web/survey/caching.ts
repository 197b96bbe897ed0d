import { headerValues } from '@/facts/web';
import type { Site } from '../site';
import { ask, attempt, redirectOf, settled } from './asker';
import { exchangeWith, type Look } from './looks';
import type { Page } from './pages';

const MAX_BYTES = 1024;

/** Whether a shared cache may store the answer and give it to another visitor (RFC 9111, sections 3 and 4.1). */
function invitesSharedCache({ reply, type }: Page): boolean {
  const valueOf = (name: string): string => headerValues(reply.headers, name).join(',').toLowerCase();
  const control = valueOf('cache-control');
  if (reply.status !== 200 || type === 'other' || /private|no-store|no-cache/.test(control)) return false;
  if (/cookie|authorization|\*/.test(valueOf('vary'))) return false;
  const lifetime = /\bs-maxage="?(\d+)/.exec(control) ?? /\bmax-age="?(\d+)/.exec(control);
  const authorised = headerValues(reply.requestHeaders, 'authorization').length > 0;
  return Number(lifetime?.[1]) > 0 && (!authorised || /public|s-maxage|must-revalidate/.test(control));
}

/** A page is private if a stranger who asks for it is turned away. */
export function cachingLooks(site: Site, page: Page): Promise<Look[]> {
  const { reply } = page;
  const { url } = reply;
  return attempt(['shared-cache'], url, async () => {
    const look: Look = { kind: 'shared-cache', url, seen: [] };
    if (!site.loggedIn || !invitesSharedCache(page)) return [look];
    const stranger = settled(await ask(site, { url, anonymous: true, maxBytes: MAX_BYTES }));
    const toLogin = /log.?[io]n|sign.?in|auth|sso|saml|session/i.test(redirectOf(stranger) ?? '');
    if (!toLogin && stranger.status !== 401 && stranger.status !== 403) return [look];
    const name = headerValues(reply.headers, 'cache-control').join(', ').slice(0, 100);
    const evidence = [exchangeWith(reply, undefined, 'cache-control'), exchangeWith(stranger)];
    return [{ ...look, seen: [{ name, evidence: () => evidence }] }];
  });
}

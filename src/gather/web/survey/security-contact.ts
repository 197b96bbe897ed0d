import type { Site } from '../site';
import { ask, attempt, redirectOf, settled } from './asker';
import { exchangeWith, type Look } from './looks';

/** RFC 9116, section 5.4, lets a reader refuse a larger file. */
const MAX_BYTES = 32 * 1024;

export function securityContactLooks(site: Site): Promise<Look[]> {
  const url = `${site.origin}/.well-known/security.txt`;
  return attempt(['no-security-contact'], url, async () => {
    const request = { anonymous: true, maxBytes: MAX_BYTES };
    const reply = settled(await ask(site, { ...request, url }, `${site.origin}/`));
    const look: Look = { kind: 'no-security-contact', url, seen: [] };
    // Many sites send the request on to their company's one file.
    if (redirectOf(reply)?.includes('security.txt')) return [look];
    const contact = reply.status === 200 && /^contact: *\S/im.test(reply.text) && !/^\s*</.test(reply.text);
    const expiry = /^expires: *(\S.{0,40})/im.exec(reply.text);
    const expired = contact && Date.parse(expiry?.[1]?.trim() ?? '') < Date.now();
    if (contact && !expired) return [look];
    const evidence = [exchangeWith(reply, expired ? expiry?.[0] : undefined)];
    return [{ ...look, seen: [{ name: expired ? 'expired' : 'missing', evidence: () => evidence }] }];
  });
}

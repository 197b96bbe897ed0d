import ipaddr from 'ipaddr.js';
import { findSecrets, type Secret } from '@/facts/secrets';
import { namesPassword, secretSettings } from '@/facts/site-secrets';
import { headerValues } from '@/facts/web';
import { redirectOf } from './asker';
import { exchangeWith, type Seen } from './looks';
import type { Page } from './pages';

const MAX_PER_PAGE = 10;
/** A signed link to a bucket names its key's id by design. */
const SIGNED_LINK = /(X-Amz-Credential|AWSAccessKeyId)[^]{0,30}$/i;
const PASSWORD_HASH =
  /"([\w-]{0,40}(?:pass|pwd|hash)[\w-]{0,40})"\s{0,4}:\s{0,4}"(\$2[aby]\$\d\d\$(?=[\w./\\]{53})|\$argon2(?:id|i|d)\$|pbkdf2_sha\d+\$|\$[56P]\$(?=[\w./$\\]{30}))/i;
const IPV4 = String.raw`\d{1,3}(?:\.\d{1,3}){3}(?!\.?\w)`;
const IN_HEADER = new RegExp(String.raw`(?<![\w.-]|\w\/)${IPV4}`, 'g');
/** Four numbers alone may be a version, so the text must call them an address. */
const IN_COMMENT = new RegExp(
  String.raw`(?<=(?::\/\/|\b(?:host|server|node|backend|upstream|served by|database|db)[:= ]{1,3}))${IPV4}`,
  'gi',
);
/** They name a release, echo the visitor's address, or are judged elsewhere. */
const OTHER_HEADERS = /version|powered|generator|forwarded|real-ip|client|remote|cookie|^etag$/;
const SESSION_IN_URL =
  /[;?&](jsessionid|phpsessid|aspsessionid\w{0,8}|cftoken)=[\w.!-]{16}|\/\(S\([a-z\d]{24}\)\)\//i;

export function secretsIn(text: string): Secret[] {
  return findSecrets(text)
    .filter(({ index }) => !SIGNED_LINK.test(text.slice(Math.max(0, index - 50), index)))
    .slice(0, MAX_PER_PAGE);
}

/** Scripts have a check of their own. */
export function pageSecrets({ reply, markup, type }: Page): Seen[] {
  const isScript = type === 'other' && headerValues(reply.headers, 'content-type').join().includes('script');
  return secretsIn(isScript ? '' : markup).map(({ id, label, masked }) => ({
    name: label,
    item: id,
    key: masked,
    evidence: () => [exchangeWith(reply, masked)],
  }));
}

export function passwordHashes({ reply, type }: Page): Seen[] {
  const [, field, scheme] = (type === 'json' && PASSWORD_HASH.exec(reply.text)) || [];
  return field ? [{ name: field, evidence: () => [exchangeWith(reply, `"${field}": "${scheme}***"`)] }] : [];
}

export function commentPasswords({ reply, comments }: Page): Seen[] {
  return comments.flatMap((comment) => {
    // Markup that was commented out has fields and labels of that name, and prose has "password: see the wiki".
    const assignments =
      comment
        .slice(0, 10_000)
        .replace(/<[^<>]*>/g, '\n')
        .match(
          /(?<![\w.-])[\w.-]{2,40}["']? ?[:=] ?["']?(?=\S{0,40}[a-z])(?=\S{0,40}\d)[^\s"'()]{6,100}/gi,
        ) ?? [];
    return secretSettings(assignments.join('\n'))
      .filter((name) => namesPassword(name) && /(pass(word|wd|phrase)?|pwd?)$/i.test(name))
      .map((name): Seen => ({
        name,
        key: comment,
        evidence: () => [exchangeWith(reply, `<!-- ... ${name}: *** ... -->`)],
      }));
  });
}

function isInternal(address: string): boolean {
  return ipaddr.IPv4.isValidFourPartDecimal(address) && ipaddr.IPv4.parse(address).range() === 'private';
}

/** F5's load balancer names the chosen server in a cookie, as a number with its lowest byte first. */
function balancedAddress(cookie: string): string[] {
  const number = Number(/^BIGipServer[^=]*=(\d{1,10})\.\d+\.0000/.exec(cookie)?.[1]);
  return number ? [[0, 8, 16, 24].map((shift) => (number >>> shift) & 255).join('.')] : [];
}

/** Text and links are left alone, since manuals are full of such addresses. */
export function internalAddresses({ reply, comments, resources }: Page): Seen[] {
  if (isInternal(new URL(reply.url).hostname)) return [];
  const found = (where: string, addresses: string[] | null): [string, string][] =>
    (addresses ?? []).map((one) => [one, where]);
  return (
    [
      ...reply.headers.flatMap(({ name, value }) =>
        found(`the ${name} header`, OTHER_HEADERS.test(name) ? [] : value.match(IN_HEADER)),
      ),
      ...found('a cookie', headerValues(reply.headers, 'set-cookie').flatMap(balancedAddress)),
      ...found(
        'a comment',
        comments.flatMap((comment) => comment.match(IN_COMMENT) ?? []),
      ),
      ...found(
        'the URL of a resource',
        resources.map(({ url }) => new URL(url).hostname),
      ),
    ]
      .filter(([address]) => isInternal(address))
      .slice(0, MAX_PER_PAGE)
      // Behind a load balancer the address changes from request to request, so it is no part of the place.
      .map(([address, where]) => ({
        name: `${address} in ${where}`,
        key: where,
        evidence: () => [exchangeWith(reply, address)],
      }))
  );
}

export function sessionsInUrls({ reply, markup, type }: Page): Seen[] {
  const cookies = [
    ...headerValues(reply.requestHeaders, 'cookie').flatMap((header) => header.split(/; */)),
    ...headerValues(reply.headers, 'set-cookie'),
  ].flatMap(
    (pair) => /^(?![^=]*(?:csrf|xsrf))[^=]*(?:sess|sid\b)[^=]*=([\w.-]{16,})(?:;|$)/i.exec(pair)?.[1] ?? [],
  );
  const references =
    type === 'html' ? [...markup.matchAll(/\s(?:href|action|src)=["']([^"'<>]{16,2000})/gi)] : [];
  const { origin } = new URL(reply.url);
  for (const reference of [
    redirectOf(reply) ?? '',
    ...references.map(([, url = '']) => url.replaceAll('&amp;', '&')),
  ]) {
    const named = SESSION_IN_URL.exec(reference);
    const name = named
      ? (named[1] ?? 'ASP.NET session')
      : cookies.some((value) => reference.includes(value)) && 'session cookie';
    // A link that was copied from another site carries that site's session.
    if (name && URL.canParse(reference, reply.url) && new URL(reference, reply.url).origin === origin) {
      const rows = [
        [name, new URL(reference, reply.url).pathname.replace(/;.*|\(S\(\w+\)\)|[\w.-]{16,}/g, '***')],
      ];
      return [
        {
          name,
          key: name,
          evidence: () => [
            { kind: 'table', caption: 'Session in a URL', columns: ['Value', 'Link to'], rows },
          ],
        },
      ];
    }
  }
  return [];
}

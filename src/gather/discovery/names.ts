import { createRequire } from 'node:module';
import { isIP } from 'node:net';
import { domainToASCII } from 'node:url';
import type * as tldts from 'tldts';
import { destinationOf } from '@/net/ranges';

export const PLAIN_LABEL = /^[a-z\d_][a-z\d_-]{0,62}$/;
const NAME = /^(?=.{1,253}$)(?:\w[\w-]{0,62}\.)*\w[\w-]{0,62}$/;
/** Without this, `team.github.io` would belong to whoever owns `github.io`. */
const SUFFIX_RULES = { allowPrivateDomains: true, extractHostname: false };

let suffixList: typeof tldts | undefined;

/** An import would first scan the whole suffix list for exports, which takes five times as long. */
const parse: typeof tldts.parse = (name, options) =>
  (suffixList ??= createRequire(import.meta.url)('tldts') as typeof tldts).parse(name, options);

/** The key of a name or address, however it is spelled; undefined for anything else. */
export function hostKeyOf(text: string): string | undefined {
  const bare = text.trim().replace(/^\[(.*)\]$|\.$/, '$1');
  if (isIP(bare)) return /^[0.:]+$|%/.test(bare) ? undefined : isIP(bare) === 4 ? bare : destinationOf(bare);
  if (/[\s/?#@\\:%]/.test(bare)) return undefined;
  const name = domainToASCII(bare);
  return NAME.test(name) && !/(^|\.)\d+$/.test(name) ? name : undefined;
}

let lastParent = '';

/** Empty for a name of one label. Siblings get the very same string, which a set finds without hashing it again. */
export function parentOf(name: string): string {
  const dot = name.indexOf('.');
  if (dot < 0) return '';
  if (name.length - dot - 1 !== lastParent.length || !name.endsWith(lastParent))
    lastParent = name.slice(dot + 1);
  return lastParent;
}

/** The part of a name that someone registered. */
export function registeredDomainOf(name: string): string | undefined {
  return parse(name, SUFFIX_RULES).domain ?? undefined;
}

/** Such as `co.uk` and `github.io`, where each name below has another owner. */
export function isPublicSuffix(name: string): boolean {
  const { domain, isIcann, isPrivate } = parse(name, SUFFIX_RULES);
  return !domain && Boolean(isIcann || isPrivate);
}

export function isOnInternet(name: string): boolean {
  return Boolean(parse(name, { extractHostname: false }).isIcann);
}

/** `example` for `www.example.co.uk`. */
export function brandOf(name: string): string | undefined {
  return parse(name, SUFFIX_RULES).domainWithoutSuffix ?? undefined;
}

import ipaddr from 'ipaddr.js';

/** RFC 7208. A modifier, such as `redirect`, is a term too. */
export interface SpfTerm {
  text: string;
  qualifier: string;
  kind: string;
  value: string;
}

export interface SpfPolicy {
  /** Those that a receiver can reach: none after `all`, and a redirect last. */
  terms: SpfTerm[];
  /** The first term that receivers cannot read. */
  fault?: string;
}

export const MAX_SPF_LOOK_UPS = 10;

const MACRO = /%\{[slodiphv]\d*r?[.\-+,/_=]*\}|%[%_-]/gi;
const PREFIXES = /(\/(3[0-2]|[12]?\d))?(\/\/(12[0-8]|1[01]\d|[1-9]?\d))?$/;

export function isSpf(text: string): boolean {
  return /^v=spf1( |$)/i.test(text);
}

function isDomain(spec: string): boolean {
  const plain = spec.replace(MACRO, '.x');
  return /^[!-$&-~]+$/.test(plain) && /\.(?!\d+\.?$)[a-z\d]([a-z\d-]*[a-z\d])?\.?$/i.test(plain);
}

function isNetwork(value: string, isAddress: (text: string) => boolean, width: number): boolean {
  const [, address = '', prefix = '0'] = /^:([^/%]*)(?:\/(0|[1-9]\d*))?$/.exec(value) ?? [];
  return isAddress(address) && Number(prefix) <= width;
}

const namesDomain = (value: string): boolean => value.startsWith(':') && isDomain(value.slice(1));
const mayNameDomain = (value: string): boolean => value === '' || namesDomain(value);

const MECHANISMS = new Map<string, (value: string) => boolean>([
  ['all', (value) => value === ''],
  ['include', namesDomain],
  ['exists', namesDomain],
  ['ptr', mayNameDomain],
  ['a', (value) => mayNameDomain(value.replace(PREFIXES, ''))],
  ['mx', (value) => mayNameDomain(value.replace(PREFIXES, ''))],
  ['ip4', (value) => isNetwork(value, (text) => ipaddr.IPv4.isValidFourPartDecimal(text), 32)],
  ['ip6', (value) => isNetwork(value, (text) => ipaddr.IPv6.isValid(text), 128)],
]);

export function parseSpf(record: string): SpfPolicy {
  const mechanisms: SpfTerm[] = [];
  const modifiers: SpfTerm[] = [];
  for (const text of record.split(' ').filter(Boolean).slice(1)) {
    const [, qualifier = '', name = '', rest = ''] = /^([-+~?]?)([a-z][\w.-]*)(.*)$/is.exec(text) ?? [];
    const term = { text, qualifier: qualifier || '+', kind: name.toLowerCase(), value: rest.slice(1) };
    if (!qualifier && rest.startsWith('=')) {
      // Unknown modifiers are ignored.
      if (term.kind !== 'redirect' && term.kind !== 'exp') continue;
      if (!isDomain(term.value) || modifiers.some(({ kind }) => kind === term.kind))
        return { terms: [], fault: text };
      modifiers.push(term);
    } else if (MECHANISMS.get(term.kind)?.(rest)) mechanisms.push(term);
    else return { terms: [], fault: text };
  }
  const all = mechanisms.findIndex(({ kind }) => kind === 'all');
  const redirect = modifiers.filter(({ kind }) => kind === 'redirect');
  return { terms: all < 0 ? [...mechanisms, ...redirect] : mechanisms.slice(0, all + 1) };
}

/** The domain whose record a term brings in. One with a macro differs from message to message, so it is not followed. */
export function followedDomain({ kind, value }: SpfTerm): string | undefined {
  const follows = (kind === 'include' || kind === 'redirect') && !value.includes('%');
  return follows ? value.toLowerCase().replace(/\.$/, '') : undefined;
}

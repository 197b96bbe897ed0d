import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import type { Lead } from '@/domain/discovery';
import { Refusal } from '@/domain/errors';
import { hostKeyOf, isOnInternet } from '@/gather/discovery/names';
import { SCORES } from '@/gather/discovery/scores';
import { hostLead } from './host-lead';
import { zoneEntries, type ZoneEntry } from './zone-entries';

const source = 'zone-file';
const MAX_RECORDS = 500_000;
const MAX_GENERATED = 65_536;
/** Which word of a record's data is a host. ALIAS and ANAME are providers' own types. */
const TARGET_AT: Record<string, number | undefined> = {
  CNAME: 0,
  DNAME: 0,
  NS: 0,
  PTR: 0,
  ALIAS: 0,
  ANAME: 0,
  MX: 1,
  HTTPS: 1,
  SVCB: 1,
  SRV: 3,
};
const TYPE =
  /^(A|AAAA|AFSDB|ALIAS|ANAME|APL|CAA|CDNSKEY|CDS|CERT|CNAME|CSYNC|DHCID|DNAME|DNSKEY|DS|EUI48|EUI64|HINFO|HTTPS|IPSECKEY|KEY|KX|LOC|MX|NAPTR|NS|NSEC|NSEC3|NSEC3PARAM|OPENPGPKEY|PTR|RP|RRSIG|SMIMEA|SOA|SPF|SRV|SSHFP|SVCB|TLSA|TSIG|TXT|URI|URL|ZONEMD|TYPE\d+)$/i;
const TTL_OR_CLASS = /^(\d[\dsmhdw]*|auto|IN|CH|HS|AWS)$/i;
/** Cloudflare and GoDaddy name the zone in a comment. */
const NAMED_IN_COMMENT = /^;+[ \t]*(?:Domain|Zone):[ \t]*(\S+)/im;

function addressOfReverse(name: string): string {
  const labels = name.split('.').slice(0, -2).reverse();
  if (name.endsWith('.in-addr.arpa')) return labels.join('.');
  const isWhole = name.endsWith('.ip6.arpa') && /^[\da-f]{32}$/.test(labels.join(''));
  return isWhole ? ipaddr.fromByteArray([...Buffer.from(labels.join(''), 'hex')]).toString() : '';
}

/** BIND's `$GENERATE 1-9/2 host-$ A 192.0.2.$`, with `${offset,width,base}` too. */
function* generated(
  { line, words: [, range = '', ...template] }: ZoneEntry,
  refuse: (why: string) => never,
): Iterable<ZoneEntry> {
  const [first = NaN, last = NaN, step = 1] = /^\d{1,9}-\d{1,9}(\/[1-9]\d*)?$/.test(range)
    ? range.split(/[-/]/).map(Number)
    : [];
  if (!(last - first < MAX_GENERATED))
    refuse(`needs a range such as 1-20, of at most ${MAX_GENERATED} records`);
  for (let number = first; number <= last; number += step) {
    const fill = (_: string, offset = '0', width = '0', base = 'd'): string =>
      (number + Number(offset)).toString({ o: 8, x: 16, X: 16 }[base] ?? 10).padStart(Number(width), '0');
    yield {
      line,
      isIndented: false,
      words: template.map((word) => word.replace(/\$(?:\{(-?\d+)(?:,(\d\d?))?(?:,(\w))?\})?/g, fill)),
    };
  }
}

/** Reads BIND's syntax, and the looser forms in which DNS providers export it. */
export function* readZoneFile(text: string, file: string, givenOrigin?: string): Iterable<Lead> {
  let origin = hostKeyOf(NAMED_IN_COMMENT.exec(text)?.[1] ?? '') ?? hostKeyOf(givenOrigin ?? '');
  let isOriginStated = false;
  let owner: string | undefined;
  let line = 0;
  let records = 0;

  const refuse = (why: string): never => {
    throw new Refusal(`Line ${line} of ${file} ${why}.`);
  };
  const absolute = (typed: string): string => {
    // Route 53 writes the star of a wildcard in octal.
    const name = typed
      .toLowerCase()
      .replace(/^\\0(52|42)\./, '*.')
      .replace(/^\\052$/, '*');
    if (name.endsWith('.')) return name.slice(0, -1);
    // Some providers leave the last dot off a whole name.
    if (origin && `.${name}`.endsWith(`.${origin}`)) return name;
    if (origin === undefined)
      refuse(`has the relative name "${typed.slice(0, 80)}". Give the zone's name, or add an $ORIGIN line`);
    return [name === '@' ? '' : name, origin].filter(Boolean).join('.');
  };

  function leadsOf({ words, isIndented }: ZoneEntry): Lead[] {
    const typeAt = (start: number): number =>
      words.findIndex((word, at) => at >= start && !TTL_OR_CLASS.test(word));
    // Text that was pasted is often indented as a whole.
    const inherits = isIndented && owner !== undefined && TYPE.test(words[typeAt(0)] ?? '');
    const at = typeAt(inherits ? 0 : 1);
    const type = words[at]?.toUpperCase() ?? '';
    const data = words.slice(at + 1);
    if (!TYPE.test(type) || data.length === 0) {
      if (records > 0) refuse('is not a DNS record');
      throw new Refusal(
        `${file} is neither a zone file nor BBOT's JSON output: line ${line} is not a DNS record.`,
      );
    }
    records++;
    const [typed = ''] = words;
    if (type === 'SOA' && !isOriginStated && !inherits && /\../.test(typed))
      origin = hostKeyOf(typed) ?? origin;
    if (!inherits) owner = absolute(typed);
    const name = owner ?? '';
    if (records > MAX_RECORDS) refuse(`is past the limit of ${MAX_RECORDS.toLocaleString('en')} records`);
    if (/^(RRSIG|NSEC3?|TSIG)$/.test(type)) return [];
    const about = { source, reason: `The zone file ${file} has a record for it.`, score: SCORES.aboveSeed };
    const own = /(^|\.)_/.test(name) ? [] : hostLead(type === 'PTR' ? addressOfReverse(name) : name, about);
    const parent = own[0]?.key.startsWith('*.') ? undefined : own[0]?.key;
    const pointed = {
      source,
      parent,
      reason: `In the zone file ${file}, the ${type} record of ${name} points to it.`,
    };
    if (type === 'A' || type === 'AAAA') {
      const [address = ''] = data;
      // GoDaddy exports a parked name with a word in place of its address.
      if (!isIP(address) && /^[\d.]+$|:/.test(address))
        refuse(`has "${address.slice(0, 80)}" in place of an address`);
      return [...own, ...(isIP(address) ? hostLead(address, { ...pointed, score: SCORES.aboveSeed }) : [])];
    }
    const target = data[TARGET_AT[type] ?? -1];
    if (!target || words[at - 1] === 'AWS') return own;
    const score = type === 'PTR' ? SCORES.reverseOfSeed : SCORES.recordTarget;
    // Nor do they end a target with one. `www.dev` is likelier to be relative than a name under .dev.
    const isWhole = /\..+\.|\.(com|net|org)$/i.test(target) && isOnInternet(target.toLowerCase());
    return [...own, ...hostLead(isWhole ? target : absolute(target), { ...pointed, score })];
  }

  for (const entry of zoneEntries(text, file)) {
    line = entry.line;
    const [first = '', second = ''] = entry.words;
    const directive = first.toUpperCase();
    if (directive === '$ORIGIN') {
      origin = isOriginStated ? absolute(second) : second.toLowerCase().replace(/\.$/, '');
      isOriginStated = true;
    } else if (directive === '$INCLUDE')
      refuse('includes another file. Put its records in place of that line');
    else if (directive === '$GENERATE') for (const one of generated(entry, refuse)) yield* leadsOf(one);
    else if (directive !== '$TTL') yield* leadsOf(entry);
  }
}

import ipaddr from 'ipaddr.js';
import { hostAsset, type NodeType } from './asset';
import { Refusal } from './errors';

function network(text: string): string | undefined {
  const family = [ipaddr.IPv4, ipaddr.IPv6].find((one) => one.isValidCIDR(text));
  if (!family || (family === ipaddr.IPv4 && !ipaddr.IPv4.isValidCIDRFourPartDecimal(text))) return undefined;
  return `${family.networkAddressFromCIDR(text).toString()}/${family.parseCIDR(text)[1]}`;
}

function email(text: string): string | undefined {
  const [, user, host] = /^(?:mailto:)?([^\s@]+)@([^\s@]+)$/i.exec(text) ?? [];
  return user && host && `${user.toLowerCase()}@${hostAsset(host).key}`;
}

function coordinates(text: string): string | undefined {
  const pair = /^\(?([+-]?\d+(?:\.\d+)?)[,; ]+([+-]?\d+(?:\.\d+)?)\)?$/.exec(text)?.slice(1).map(Number);
  const [latitude = NaN, longitude = NaN] = pair ?? [];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180 ? `${latitude},${longitude}` : undefined;
}

const FORMS: Partial<Record<NodeType, [example: string, read: (text: string) => string | undefined]>> = {
  network: ['a range such as 192.0.2.0/24', network],
  email: ['a mail address', email],
  coordinates: ['a latitude and longitude such as 48.85,2.35', coordinates],
  asn: [
    'an AS number such as AS64500',
    (text) => /^(?:asn? ?)?0*(\d{1,10})$/i.exec(text)?.[1]?.replace(/^/, 'AS'),
  ],
  tld: ['a top-level domain', (text) => hostAsset(text.replace(/^\./, '')).key],
  certificate: [
    'a certificate',
    (text) => (/^([\da-f]{2}[: ]?){20,}$/i.test(text) ? text.replace(/[: ]/g, '').toLowerCase() : text),
  ],
};

export function canonicalNodeKey(type: NodeType, typed: string): string {
  const text = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const [example, read] = FORMS[type] ?? ['a name', () => text];
  const key = read(text);
  if (!key) throw new Refusal(`"${typed}" is not ${example}.`);
  return key;
}

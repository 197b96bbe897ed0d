// Turns an asset as people type or paste it into its one identity.
import {
  appAsset,
  ASSET_KIND_LABELS,
  hostAsset,
  NODE_TYPE_LABELS,
  NODE_TYPES,
  nodeAsset,
  PUBLIC_ZONE,
  type AssetKind,
  type AssetRef,
  type NodeType,
} from './asset';
import { Refusal } from './errors';
import { squash } from './fold';
import { canonicalNodeKey } from './node-key';

const MAX_KEY_LENGTH = 500;

/** `ip` is an address of either version. */
export type AssetType = AssetKind | NodeType | 'ip';

const SPELLINGS: Partial<Record<AssetType, string[]>> = {
  android: ['android app', 'android store', 'play store', 'apk'],
  ios: ['ios app', 'ios store', 'ios testflight', 'app store', 'testflight', 'ipa'],
  domain: ['subdomain', 'domain name', 'hostname', 'fqdn'],
  ip: ['ip address'],
  org: ['organisation', 'organization'],
  asn: ['as'],
  // The classes of IP networks, A to P.
  network: ['cidr', 'ip range', ...[...'abcdefghijklmnop'].flatMap((letter) => [letter, `class ${letter}`])],
};

const TYPES = new Map(
  Object.entries({ ...ASSET_KIND_LABELS, ...NODE_TYPE_LABELS, ip: 'IP' }).flatMap(([name, label]) =>
    [name, label, ...(SPELLINGS[name as AssetType] ?? [])].map((word) => [squash(word), name as AssetType]),
  ),
);

/** Accepts the API's names too, such as ANDROID_APP_ASSET and IP_V4_ASSET. */
export function parseAssetType(text: string): AssetType {
  const type = TYPES.get(squash(text).replace(/(?<=.)asset$/, ''));
  if (type) return type;
  throw new Refusal(
    `"${text}" is not a type of asset. Use android, ios, domain, ipv4, ipv6, ${NODE_TYPES.join(', ')}.`,
  );
}

const PLAY_STORE_LINK =
  /^(?:(?:https?:\/\/)?play\.google\.com\/store\/apps\/|market:\/\/)details\?(?:.*&)?id=([^&#]+)/i;

function parseApp(kind: 'android' | 'ios', text: string): AssetRef {
  const id = (kind === 'android' && PLAY_STORE_LINK.exec(text)?.[1]) || text;
  if (kind === 'android' ? /^[a-z]\w*(\.[a-z]\w*)*$/i.test(id) : /^[\w-]+(\.[\w-]+)*$/.test(id))
    return appAsset(kind, id);
  const what = kind === 'android' ? 'a package name' : 'a bundle id';
  throw new Refusal(`"${text}" is not ${what}, such as com.example.shop.`);
}

function hostPart(text: string): string {
  const [authority = ''] = text.replace(/^([a-z][a-z\d+.-]*:)?\/\//i, '').split(/[/?#]/);
  const host = text.includes('//') ? authority.slice(authority.lastIndexOf('@') + 1) : authority;
  return host.replace(/^(\[.*\]|[^:]*):\d{1,5}$/, '$1');
}

function parseHost(text: string, zone: string): AssetRef {
  if (/^[\da-f:.]+\/(?!(?:32|128)$)\d{1,3}$/i.test(text) && !/[a-f]\.|\.[a-f]/i.test(text))
    throw new Refusal(`"${text}" is a range. Give it the type network.`);
  if (/^\d+(\.\d+){3} ?- ?[\d.]+$/.test(text))
    throw new Refusal(`"${text}" is a span of addresses. Write it as a range such as 192.0.2.0/28.`);
  const host = hostPart(text);
  if (host.startsWith('*.'))
    throw new Refusal(`"${text}" is a wildcard. Add ${host.slice(2)}, or each name below it.`);
  const asset = hostAsset(host || text, zone);
  if (asset.kind === 'ipv4' && asset.key !== host.replace(/\.$/, '')) {
    throw new Refusal(
      /^\d+(\.\d+){3}$/.test(host)
        ? `"${text}" has leading zeros, which some programs read as octal. Write it without them.`
        : `"${text}" is not a host name or address.`,
    );
  }
  const [, high, low] = /^::ffff:([\da-f]+):([\da-f]+)$/.exec(asset.key) ?? [];
  if (high && low) return hostAsset(`0x${high}${low.padStart(4, '0')}`, zone);
  const isName = asset.key.length <= 253 && /^[a-z\d_-]{1,63}(\.[a-z\d_-]{1,63})*$/.test(asset.key);
  if (asset.kind === 'domain' && !isName) throw new Refusal(`"${text}" is not a host name or address.`);
  return asset;
}

function inferType(text: string): AssetType | undefined {
  if (PLAY_STORE_LINK.test(text)) return 'android';
  if (/^(?:[\d.]+\/(?!32$)|[\da-f]*:[\da-f:.]+\/(?!128$))\d{1,3}$/i.test(text)) return 'network';
  if (/^(?:mailto:)?[^\s@/:]+@[^\s@/:]+$/i.test(text)) return 'email';
  return /^asn? ?\d+$/i.test(text) ? 'asn' : undefined;
}

/** Without a type, it is inferred for names, addresses, URLs, ranges, mail addresses, AS numbers and Play Store links. */
export function parseAsset(typed: string, stated?: AssetType, zone: string = PUBLIC_ZONE): AssetRef {
  const trimmed = typed.replace(/[\u200b\ufeff]/g, '').trim();
  if (!trimmed) throw new Refusal('The asset is empty.');
  if (trimmed.length > MAX_KEY_LENGTH)
    throw new Refusal(`An asset may be at most ${MAX_KEY_LENGTH} characters long.`);
  // Reports defang addresses as example[.]com, and lists wrap them in quotes or brackets.
  const text = trimmed.replaceAll('[.]', '.').replace(/^["'<](.*)["'>]$/, '$1');
  const type = stated ?? inferType(text);
  if (type === 'android' || type === 'ios') return parseApp(type, text);
  if (type === 'node') throw new Refusal(`Say what kind of node it is: ${NODE_TYPES.join(', ')}.`);
  if (type && type !== 'domain' && type !== 'ip' && type !== 'ipv4' && type !== 'ipv6')
    return nodeAsset(type, canonicalNodeKey(type, stated ? trimmed : text), zone);
  const asset = parseHost(text, zone);
  if (!type && asset.kind === 'domain' && !asset.key.includes('.') && !text.includes('//'))
    throw new Refusal(`"${text}" has no dot. If it is a host name, give it the type domain.`);
  if (!type || type === asset.kind || (type === 'ip' && asset.kind !== 'domain')) return asset;
  throw new Refusal(`"${text}" has the type ${asset.kind}, not ${type}.`);
}

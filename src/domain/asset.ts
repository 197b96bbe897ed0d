import { Refusal } from './errors';
import { fold } from './fold';

export const ASSET_KINDS = ['android', 'ios', 'domain', 'ipv4', 'ipv6', 'node'] as const;
export type AssetKind = (typeof ASSET_KINDS)[number];

export const ASSET_KIND_LABELS: Record<AssetKind, string> = {
  android: 'Android',
  ios: 'iOS',
  domain: 'Domain',
  ipv4: 'IPv4',
  ipv6: 'IPv6',
  node: 'Node',
};

/** What a node may be. Names and addresses are never nodes, so that each has one identity. */
export const NODE_TYPE_LABELS = {
  org: 'Org',
  asn: 'ASN',
  network: 'Network',
  tld: 'TLD',
  email: 'Email',
  person: 'Person',
  address: 'Address',
  coordinates: 'Coordinates',
  certificate: 'Certificate',
  service: 'Service',
  repository: 'Repository',
  image: 'Image',
  file: 'File',
  asset: 'Other',
};
export type NodeType = keyof typeof NODE_TYPE_LABELS;
export const NODE_TYPES = Object.keys(NODE_TYPE_LABELS) as NodeType[];

export const REQUIREMENT_LEVELS = ['LOW', 'MEDIUM', 'HIGH'] as const;

export const PUBLIC_ZONE = 'public';

/** The identity of an asset within an organisation. */
export interface AssetRef {
  kind: AssetKind;
  /** Canonical: a package name or bundle id, a lower-case Punycode name, an address in its shortest form, or `type:key` for a node. */
  key: string;
  /** Two private networks may both hold 10.0.0.5, so the network is part of the identity. */
  zone: string;
}

export function appAsset(kind: 'android' | 'ios', id: string): AssetRef {
  return { kind, key: id, zone: PUBLIC_ZONE };
}

/** The asset that a host name or address denotes, however it is spelled. */
export function hostAsset(host: string, zone: string = PUBLIC_ZONE): AssetRef {
  const bare = host.trim().replace(/^\[(.*)\]$/, '$1');
  const url = `http://${bare.includes(':') ? `[${bare}]` : bare}`;
  if (/[\s/?#@\\]/.test(bare) || !URL.canParse(url))
    throw new Refusal(`"${host}" is not a host name or address.`);
  const { hostname } = new URL(url);
  if (hostname.startsWith('[')) return { kind: 'ipv6', key: hostname.slice(1, -1), zone };
  if (/^[\d.]+$/.test(hostname)) return { kind: 'ipv4', key: hostname, zone };
  return { kind: 'domain', key: hostname.replace(/\.$/, ''), zone };
}

/** A node whose key is canonical already. `parseAsset` takes one as typed. */
export function nodeAsset(type: NodeType, key: string, zone: string = PUBLIC_ZONE): AssetRef {
  return { kind: 'node', key: `${type}:${key}`, zone };
}

/** The kind, or for a node its type. */
export function typeOf({ kind, key }: Pick<AssetRef, 'kind' | 'key'>): AssetKind | NodeType {
  return kind === 'node' ? (key.slice(0, key.indexOf(':')) as NodeType) : kind;
}

/** The key as people write it: a node's lacks its type. */
export function nameOf({ kind, key }: Pick<AssetRef, 'kind' | 'key'>): string {
  return kind === 'node' ? key.slice(key.indexOf(':') + 1) : key;
}

/** Apple ignores the letter case of bundle ids, and so do we for nodes. Android does not. */
export function assetIdentity({ kind, key, zone }: AssetRef): string {
  return `${zone}/${kind}/${kind === 'ios' || kind === 'node' ? fold(key) : key}`;
}

/** The names above a domain, the widest first: `test` and `corp.test` for `api.corp.test`. */
export function domainsAbove({ kind, key, zone }: AssetRef): AssetRef[] {
  const labels = kind === 'domain' ? key.split('.') : [];
  return labels.slice(1).map((_, index) => ({ kind, zone, key: labels.slice(-index - 1).join('.') }));
}

export const ASSETS_PATH = '/inventory/assets';

export function assetPath({ id }: { id: number }): string {
  return `${ASSETS_PATH}/${id}`;
}

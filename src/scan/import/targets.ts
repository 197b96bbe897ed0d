import {
  appAsset,
  hostAsset,
  NODE_TYPE_LABELS,
  nodeAsset,
  type AssetRef,
  type NodeType,
} from '@/domain/asset';
import type { Reach } from '@/domain/coverage';
import { canonicalOrigin, type Place } from '@/domain/place';

export interface Located {
  asset?: AssetRef;
  place: Place;
}

const withItem = (item?: string): { item?: string } => (item ? { item } : {});

export function isWebUrl(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

export function wholeAsset(item?: string): Place {
  return { kind: 'app', ...withItem(item) };
}

export function inFile(path: string, item?: string): Place {
  return { kind: 'file', path, ...withItem(item) };
}

export function atPort(port: string, transport = 'tcp', item?: string): Place {
  if (!(Number(port) > 0 && Number(port) < 65536)) return wholeAsset(item);
  return {
    kind: 'port',
    port: Number(port),
    transport: /udp/i.test(transport) ? 'udp' : 'tcp',
    ...withItem(item),
  };
}

/** A URL of any scheme, `host:port` or a bare host. Text that is none of them names no asset, and is kept as the place. */
export function atAddress(written: string, item?: string): Located {
  const address = written.trim();
  const bare = /^[\da-f]*:[\da-f]*:[\da-f:.]*$/i.test(address) ? `[${address}]` : address;
  const url = URL.parse(bare.includes('://') ? bare : `tcp://${bare}`);
  if (!url?.hostname || !URL.canParse(`http://${url.hostname}`))
    return { place: address ? inFile(address, item) : wholeAsset(item) };
  const asset = hostAsset(url.hostname);
  if (isWebUrl(address)) return { asset, place: { kind: 'url', url: address, ...withItem(item) } };
  const path = url.pathname.length > 1 ? url.pathname : '';
  return { asset, place: atPort(url.port, url.protocol, [path, item].filter(Boolean).join(' ')) };
}

export function originReach(url: string): Reach[] {
  return isWebUrl(url) ? [{ kind: 'origin', origin: canonicalOrigin(url) }] : [];
}

/** Each build of an image is one asset, as each version of an app is, so the tag and digest are dropped. */
export function imageAsset(reference: string): AssetRef {
  return nodeAsset('image', reference.replace(/@.*/, '').replace(/:[^:/]*$/, ''));
}

/** The HTTPS and SSH addresses of a repository are one asset, and neither keeps its credentials. */
export function repositoryAsset(address: string): AssetRef {
  const path = address
    .trim()
    .replace(/^[a-z+]+:\/\//i, '')
    .replace(/^[^/]*@/, '')
    .replace(/^([^/:]+):(?!\d+\/)/, '$1/');
  return nodeAsset('repository', path.replace(/(\.git)?\/?$/, '') || address);
}

/** What a person means by a target: `type:name`, a URL, a host or address, and otherwise a repository's name. */
export function namedAsset(written: string): AssetRef | undefined {
  const name = written.trim();
  if (!name) return undefined;
  const [, prefix = '', key = ''] = /^(\w+):\s*(?!\/\/|\d+$)(\S.*)$/.exec(name) ?? [];
  const type = prefix.toLowerCase();
  if (type === 'android' || type === 'ios') return appAsset(type, key);
  if (['domain', 'ipv4', 'ipv6'].includes(type)) return hostAsset(key);
  if (type === 'image') return imageAsset(key);
  if (Object.hasOwn(NODE_TYPE_LABELS, type)) return nodeAsset(type as NodeType, key);
  const isHost = /^([a-z]+:\/\/|localhost$|[^/]*[.:][^/]*$)/i.test(name) && !name.endsWith('.git');
  return (isHost ? atAddress(name).asset : undefined) ?? repositoryAsset(name);
}

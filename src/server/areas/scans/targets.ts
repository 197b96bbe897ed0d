import { hostAsset } from '@/domain/asset';
import type { Scan } from './tables';

export type Targets = Pick<Scan, 'urls' | 'networks'>;

export const hostOfUrl = (url: string): string => hostAsset(new URL(url).hostname).key;

/** The names, addresses and ranges that a scan contacts. An app's scan has none. */
export function targetsOf({ urls, networks }: Targets): string[] {
  return [...new Set([...networks, ...urls.map(hostOfUrl)])];
}

/** Those that would see a web scan's credentials: its sites, and its proxy. */
export function hostsWithAccess({ urls, options }: Pick<Scan, 'urls' | 'options'>): string[] {
  return targetsOf({ urls: options.proxy ? [...urls, options.proxy] : urls, networks: [] });
}

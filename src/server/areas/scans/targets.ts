import { hostAsset } from '@/domain/asset';
import type { Scan } from './tables';

export type Targets = Pick<Scan, 'urls' | 'networks'> & Partial<Pick<Scan, 'options' | 'profile'>>;

export const hostOfUrl = (url: string): string => hostAsset(new URL(url).hostname).key;

/** The names, addresses and ranges that a scan contacts. Of apps' scans, only a Full Scan may have some. */
export function targetsOf({ urls, networks, options, profile }: Targets): string[] {
  const ofApp = profile === 'Fast Scan' ? [] : (options?.appHosts ?? []);
  return [...new Set([...networks, ...urls.map(hostOfUrl), ...ofApp])];
}

/** Those that would see a scan's credentials: its sites and its proxy, or its app's hosts. */
export function hostsWithAccess({ urls, options }: Pick<Scan, 'urls' | 'options'>): string[] {
  return targetsOf({ urls: options.proxy ? [...urls, options.proxy] : urls, networks: [], options });
}

import type { ScopeRules } from '@/domain/scope';
import type { ServerConfig } from './config';

/** What the operator lets a scan or discovery of these hosts reach. The demo's names get the demo's ports and no more. */
export function scopeFor(
  { allowPrivate, dnsServer, demo }: ServerConfig,
  hosts: readonly string[],
): ScopeRules {
  const inDemo = (host: string): boolean => `.${host}`.endsWith(`.${demo?.zone}`);
  if (!demo || hosts.length === 0 || !hosts.every(inDemo)) return { allowPrivate, dnsServer, exclude: [] };
  const { address, ports, ca } = demo;
  return { allowPrivate: [address], dnsServer: demo.dnsServer, onlyPorts: ports, ca, exclude: [], rate: 0 };
}

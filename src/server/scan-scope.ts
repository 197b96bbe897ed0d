import type { ScopeRules } from '@/domain/scope';
import { inRange } from '@/net/ranges';
import type { ServerConfig } from './config';

/** The demo's address counts as the demo's only while the operator has not opened all of it. */
export function inDemo({ demo, allowPrivate }: ServerConfig, host: string): boolean {
  if (!demo) return false;
  if (host === demo.address) return !allowPrivate.some((range) => inRange(host, range));
  return `.${host}`.endsWith(`.${demo.zone}`);
}

/** What the operator lets a scan or discovery of these hosts reach. The demo's names get the demo's ports and no more. */
export function scopeFor(config: ServerConfig, hosts: readonly string[]): ScopeRules {
  const { allowPrivate, dnsServer, demo } = config;
  if (!demo || hosts.length === 0 || !hosts.every((host) => inDemo(config, host)))
    return { allowPrivate, dnsServer, exclude: [] };
  const { address, ports, ca } = demo;
  return { allowPrivate: [address], dnsServer: demo.dnsServer, onlyPorts: ports, ca, exclude: [], rate: 0 };
}

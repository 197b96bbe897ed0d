import { Refusal } from '@/domain/errors';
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

/** Refuses what the demo could only fail at: a scan has one resolver, and the demo's sites are not on the usual ports. */
export function requireFitsDemo(
  config: ServerConfig,
  hosts: readonly string[],
  urls: readonly string[],
): void {
  const { demo } = config;
  const own = hosts.find((host) => inDemo(config, host));
  if (!demo || !own) return;
  if (!hosts.every((host) => inDemo(config, host)))
    throw new Refusal(`${own} belongs to the demo, so scan it apart from other targets.`);
  if (urls.length > 0 && urls.every((url) => !new URL(url).port))
    throw new Refusal(`The demo has no site on port 80 or 443. Its shop is at ${demo.shop.url}`);
}

import { isIP } from 'node:net';
import { endpointOf } from '@/net/dial';
import type { WireTarget } from '../../agents/wire';
import type { Block, Template } from '../template';
import type { Spot } from '../variables';

/** How a TCP or TLS block reaches a port, if it is meant for it. */
export function wayTo(
  block: Block,
  spot: Spot,
  target: WireTarget,
): { port: number; tls: boolean } | undefined {
  const open = target.ports.find(({ port }) => port === spot.port);
  if (!open || !('destinations' in block)) return undefined;
  if (block.protocol === 'tcp' && block.excludedPorts.includes(open.port)) return undefined;
  const meant = block.destinations.filter(({ ports }) => ports?.includes(open.port) ?? true);
  const chosen = meant.find(({ tls }) => tls === open.tls) ?? meant.find(({ ports }) => ports);
  return chosen && { port: open.port, tls: chosen.tls };
}

/** Where a template runs: on each origin if it speaks HTTP, or else on each port that it is for, or else on the name. */
export function spotsOf({ blocks }: Template, target: WireTarget): Spot[] {
  const { host } = target;
  const speaks = (protocol: Block['protocol']): boolean =>
    blocks.some((block) => block.protocol === protocol);
  if (speaks('dns') && isIP(host)) return [];
  if (speaks('http'))
    return target.origins.map((origin) => ({ host, origin, port: endpointOf(new URL(origin)).port }));
  if (!speaks('tcp') && !speaks('ssl')) return [{ host }];
  return target.ports
    .map(({ port }) => ({ host, port }))
    .filter((spot) => blocks.some((block) => wayTo(block, spot, target)));
}

// Where a scan runs: on the server, or on a remote scanner of a network zone.
import { PUBLIC_ZONE } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { routeOf, type ScanRoute } from '@/domain/scanner';
import type { Context } from '../../context';
import { checkedZone } from '../assets/details';
import { scannerZones } from './route-store';

export interface RouteInput {
  zone?: string | null;
  scannerId?: number | null;
}

export const noScannerIn = (zone: string): string =>
  `The network zone "${zone}" has no scanner. An admin can add one under Scanners.`;

/** The public zone by itself stands for the server. */
export async function checkedRoute(context: Context, input: RouteInput): Promise<ScanRoute> {
  const zone = input.zone?.trim() ? checkedZone(input.zone) : undefined;
  if (input.scannerId == null) {
    if (zone === undefined || zone === PUBLIC_ZONE) return routeOf();
    if (!(await scannerZones(context)).some((one) => one.zone === zone)) throw new Refusal(noScannerIn(zone));
    return routeOf({ zone });
  }
  const scanner = (await scannerZones(context)).find(({ id }) => id === input.scannerId);
  if (!scanner) throw new Refusal('Scanner not found', 'NOT_FOUND');
  if (zone !== undefined && zone !== scanner.zone)
    throw new Refusal(`That scanner is in the network zone "${scanner.zone}", not in "${zone}".`);
  return { zone: scanner.zone, scannerId: scanner.id };
}

/**
 * A repeat may name a zone that has lost its scanners. The server stands in only if it would reach the same
 * machines: the zone is its own, or the scan contacts no host.
 */
export async function openRoute(
  context: Context,
  { zone, scannerId }: ScanRoute,
  hosts: string[],
): Promise<ScanRoute> {
  if (zone === undefined) return routeOf();
  const scanners = (await scannerZones(context)).filter((one) => one.zone === zone);
  if (scanners.length > 0) return { zone, scannerId: scanners.find(({ id }) => id === scannerId)?.id };
  if (zone === PUBLIC_ZONE || hosts.length === 0) return routeOf();
  throw new Refusal(noScannerIn(zone));
}

/** For a repeat that looks at an asset of this zone, as an earlier scan with these options did. */
export function routeInto(zone: string, earlier: ScanRoute = {}): ScanRoute {
  if (earlier.zone === zone) return routeOf(earlier);
  return routeOf(zone === PUBLIC_ZONE ? {} : { zone });
}

import { domainToUnicode } from 'node:url';
import { assetIdentity, hostAsset } from '@/domain/asset';
import { domainsAbove } from '@/domain/domains-above';
import { OPEN_STATUSES } from '@/domain/ticket';
import { can, requirePermission } from '../../access';
import type { Context } from '../../context';
import type { Page, Paging } from '../../db/paging';
import { requiredText } from '../../text-input';
import type { Asset } from '../assets/tables';
import { listScans } from '../scans/scan-service';
import type { Scan } from '../scans/tables';
import { listTickets } from '../tickets/service';
import type { Ticket } from '../tickets/tables';
import { assetsByKeys } from './site-store';

/** The longest name that DNS allows, with its final dot. */
const MAX_HOST_LENGTH = 254;

export interface Site {
  host: string;
  unicodeHost: string;
  identity: string;
  asset?: Asset;
  parentDomain?: Asset;
}

/** A lookup is neither stored nor audited: it would be a record of what the user browses. */
export async function lookUpSite(context: Context, typed: string): Promise<Site> {
  requirePermission(context.access, 'ATTACK_SURFACE_READ');
  const ref = hostAsset(requiredText('The host', typed, MAX_HOST_LENGTH));
  const { kind, key } = ref;
  const isDomain = kind === 'domain';
  const known = await assetsByKeys(context, kind, [key, ...(isDomain ? domainsAbove(key) : [])]);
  return {
    host: key,
    unicodeHost: (isDomain && domainToUnicode(key)) || key,
    identity: assetIdentity(ref),
    asset: known.find((asset) => asset.key === key),
    parentDomain: known.find((asset) => asset.key !== key),
  };
}

export async function lastScanOf(context: Context, { asset }: Site): Promise<Scan | undefined> {
  if (!asset || !can(context.access, 'READ')) return undefined;
  return (await listScans(context, { assetId: asset.id, numberElements: 1 })).rows[0];
}

export async function openTicketsOf(
  context: Context,
  { asset }: Site,
  paging: Paging,
): Promise<Page<Ticket> | undefined> {
  if (!asset || !can(context.access, 'READ')) return undefined;
  const filter = { assetId: asset.id, statuses: [...OPEN_STATUSES] };
  return listTickets(context, [filter], { ...paging, orderBy: 'priority', sort: 'ASC' });
}

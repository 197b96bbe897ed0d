// An app or a web app takes a slot for the calendar month in which it is scanned, and a host for the day, in UTC.
import { sql, type Generated } from 'kysely';
import { assetIdentity, type AssetRef } from '@/domain/asset';
import { PRODUCT_WORDS, type ProductType } from '@/domain/catalogue';
import { Refusal } from '@/domain/errors';
import type { Slots } from '@/domain/plan';
import { isAppScan, MAIN_TRACK, type ScanType } from '@/domain/scan';
import { dayOf } from '@/domain/time-zone';
import type { Context } from './context';
import { batchesOf } from './db/batches';
import { storable } from './db/json';
import { lockUntilCommit } from './db/lock';
import { entitlementOf } from './entitlement';

declare module './db/tables' {
  interface Tables {
    /** It outlives its scans and its asset, so deleting them frees no slot. */
    slotUse: {
      organisationId: number;
      productType: ProductType;
      /** `2026-01-31`. */
      day: string;
      identity: string;
      name: string;
      scans: Generated<number>;
    };
  }
}

const today = (): string => dayOf(new Date());

/** The first day of the month, or the day, that slots are now taken for. */
export const periodStart = (productType: ProductType): string =>
  PRODUCT_WORDS[productType].per === 'day' ? today() : `${today().slice(0, 7)}-01`;

export const countOf = (holdings: Slots[], productType: ProductType): number =>
  holdings.reduce((sum, slots) => sum + (slots.productType === productType ? slots.count : 0), 0);

/** Imports, captures and the extension's inspections take none. */
export function slotTypeOf({ type, source }: { type: ScanType; source: string }): ProductType | undefined {
  if (type === 'import' || source !== MAIN_TRACK.source) return undefined;
  return isAppScan(type) ? 'MOBILE' : type === 'web' ? 'WEB' : 'NETWORK';
}

export async function lockSlots({ db, access }: Context): Promise<void> {
  await lockUntilCommit(db, 'slots', access.organisationId);
}

/** The identities of the assets that hold a slot now, whoever may see them. */
export async function slotHolders({ db, access }: Context, productType: ProductType): Promise<string[]> {
  const rows = await db
    .selectFrom('slotUse')
    .select('identity')
    .distinct()
    .where('organisationId', '=', access.organisationId)
    .where('productType', '=', productType)
    .where('day', '>=', periodStart(productType))
    .execute();
  return rows.map(({ identity }) => identity);
}

/** Refuses unless the organisation has such slots, and enough of them free for the assets that are known so far. */
export async function requireSlots(
  context: Context,
  productType: ProductType,
  assets: AssetRef[] = [],
): Promise<void> {
  const { billed, holdings } = await entitlementOf(context);
  if (!billed) return;
  const { name, per } = PRODUCT_WORDS[productType];
  const total = countOf(holdings, productType);
  if (total === 0)
    throw new Refusal(
      `This organisation has no ${name} plan. An admin can buy one under Plans.`,
      'FORBIDDEN',
    );
  const holders = new Set(await slotHolders(context, productType));
  const needed = new Set(assets.map(assetIdentity).filter((identity) => !holders.has(identity))).size;
  const free = Math.max(total - holders.size, 0);
  if (needed > free)
    throw new Refusal(
      `Too few ${name} slots are free ${per === 'day' ? 'today' : 'this month'}: this scan needs ${needed}, and ${free} of ${total} ${free === 1 ? 'is' : 'are'} left. An admin can buy more under Plans.`,
      'FORBIDDEN',
    );
}

/** Call it in the transaction that seals a scan. Use is recorded while billing is off too. */
export async function takeSlots(
  context: Context,
  productType: ProductType,
  assets: AssetRef[],
): Promise<void> {
  if (assets.length === 0) return;
  await lockSlots(context);
  await requireSlots(context, productType, assets);
  const common = { organisationId: context.access.organisationId, productType, day: today(), scans: 1 };
  const names = new Map(assets.map((asset) => [assetIdentity(asset), storable(asset.key)]));
  for (const batch of batchesOf([...names])) {
    await context.db
      .insertInto('slotUse')
      .values(batch.map(([identity, name]) => ({ ...common, identity, name })))
      .onConflict((clash) =>
        clash
          .columns(['organisationId', 'productType', 'day', 'identity'])
          .doUpdateSet({ scans: sql`slot_use.scans + 1` }),
      )
      .execute();
  }
}

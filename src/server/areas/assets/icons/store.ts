import { sql } from 'kysely';
import { MAIN_TRACK } from '@/domain/scan';
import type { Context } from '../../../context';

export interface Icon {
  assetId: number;
  /** A `data:` URL. Null records that there was none. */
  image: string | null;
}

declare module '../../../db/tables' {
  interface Tables {
    assetIcon: Icon & { organisationId: number; fetchedTime: Date };
  }
}

export function iconsFetchedAfter({ db, access }: Context, assetIds: number[], time: Date): Promise<Icon[]> {
  return db
    .selectFrom('assetIcon')
    .select(['assetId', 'image'])
    .where('organisationId', '=', access.organisationId)
    .where('assetId', 'in', assetIds)
    .where('fetchedTime', '>', time)
    .execute();
}

export async function saveIcon({ db, access }: Context, { assetId, image }: Icon): Promise<void> {
  const values = { image, fetchedTime: new Date() };
  await db
    .insertInto('assetIcon')
    .columns(['organisationId', 'assetId', 'image', 'fetchedTime'])
    // The asset may have been deleted during the fetch.
    .expression((eb) =>
      eb
        .selectFrom('asset')
        .select([
          'organisationId',
          'id',
          eb.val(image).as('image'),
          eb.val(values.fetchedTime).as('fetchedTime'),
        ])
        .where('organisationId', '=', access.organisationId)
        .where('id', '=', assetId),
    )
    .onConflict((conflict) => conflict.column('assetId').doUpdateSet(values))
    .execute();
}

/** Those that the server itself has scanned, as opposed to those known from remote scanners, imports and inspections. */
export async function scannedByUs({ db, access }: Context, assetIds: number[]): Promise<number[]> {
  const rows = await db
    .selectFrom('scanAsset')
    .innerJoin('scan', 'scan.id', 'scanAsset.scanId')
    .select('assetId')
    .distinct()
    .where('scan.organisationId', '=', access.organisationId)
    .where('source', '=', MAIN_TRACK.source)
    .where(sql<boolean>`not options ? 'zone'`)
    .where('assetId', 'in', assetIds)
    .execute();
  return rows.map(({ assetId }) => assetId);
}

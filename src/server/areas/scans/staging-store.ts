import { sql } from 'kysely';
import type { CarriedHistory } from '@/domain/ticket';
import type { Context } from '../../context';
import { json } from '../../db/json';
import { unpackBatch, type Staged } from './staged-batch';

export async function insertStaged(
  { db, access }: Context,
  scanId: number,
  batches: Uint8Array[],
): Promise<void> {
  if (batches.length === 0) return;
  const { organisationId } = access;
  await db
    .insertInto('stagedBatch')
    .values(batches.map((packed) => ({ organisationId, scanId, packed: Buffer.from(packed) })))
    .execute();
}

export async function clearStaged({ db, access }: Context, scanId: number): Promise<void> {
  for (const table of ['stagedBatch', 'stagedHistory'] as const) {
    await db
      .deleteFrom(table)
      .where('organisationId', '=', access.organisationId)
      .where('scanId', '=', scanId)
      .execute();
  }
}

/** Removes and returns the next batch. It comes back if the transaction fails. */
export async function takeStaged({ db, access }: Context, scanId: number): Promise<Staged[]> {
  const batch = await db
    .deleteFrom('stagedBatch')
    .where('organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .where('id', '=', sql<number>`(select min(id) from staged_batch where scan_id = ${scanId})`)
    .returning('packed')
    .executeTakeFirst();
  return batch ? unpackBatch(batch.packed) : [];
}

export async function insertHistory(
  { db, access }: Context,
  scanId: number,
  entries: CarriedHistory[],
): Promise<void> {
  await db
    .insertInto('stagedHistory')
    .values({ organisationId: access.organisationId, scanId, entries: json(entries) })
    .execute();
}

export async function takeHistory({ db, access }: Context, scanId: number): Promise<CarriedHistory[]> {
  const batch = await db
    .deleteFrom('stagedHistory')
    .where('organisationId', '=', access.organisationId)
    .where('scanId', '=', scanId)
    .where('id', '=', sql<number>`(select min(id) from staged_history where scan_id = ${scanId})`)
    .returning('entries')
    .executeTakeFirst();
  return batch?.entries ?? [];
}

// Edits and deletions of a selection at once, or of all that match as a job.
import { ASSETS_PATH } from '@/domain/asset';
import type { AssetFilter } from '@/domain/asset-filter';
import { Refusal } from '@/domain/errors';
import { counted } from '@/domain/wording';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { batchesOf } from '../../db/batches';
import type { JobDefinition } from '../../queue/definition';
import { enqueue, type JobType } from '../../queue/jobs';
import type { Job } from '../../queue/tables';
import { MAX_ASSETS_PER_CALL } from './create-service';
import { deleteAssets, editAssets, resolveEdit, type AssetEdit } from './edit-service';
import { countAssets, matchingAssetIds } from './service';
import { assetsByIds } from './store';
import type { Asset } from './tables';

/** Without an edit, the assets are deleted. */
interface Bulk {
  filter: AssetFilter;
  edit?: AssetEdit;
}

const bulkJob: JobType<Bulk> = { name: 'assets.bulk', lane: 'tasks' };

const change = (context: Context, ids: number[], edit?: AssetEdit): Promise<unknown> =>
  edit ? editAssets(context, ids, edit) : deleteAssets(context, ids);

/** Returns the assets as they are afterwards. Nothing changes unless all of them are found. */
export async function changeSelection(
  context: Context,
  assetIds: number[],
  edit?: AssetEdit,
): Promise<Asset[]> {
  requirePermission(context.access, 'ATTACK_SURFACE_AUDIT');
  const ids = [...new Set(assetIds)];
  if (ids.length === 0 || ids.length > MAX_ASSETS_PER_CALL)
    throw new Refusal(`Name from 1 to ${MAX_ASSETS_PER_CALL} assets, or give a filter.`);
  if ((await assetsByIds(context, ids)).length < ids.length)
    throw new Refusal('Asset not found', 'NOT_FOUND');
  for (const batch of batchesOf(ids)) await change(context, batch, edit);
  return assetsByIds(context, ids);
}

export async function changeMatching(outer: Context, bulk: Bulk): Promise<Job> {
  requirePermission(outer.access, 'ATTACK_SURFACE_AUDIT');
  const { total } = await countAssets(outer, bulk.filter);
  return transact(outer, async (context) => {
    if (bulk.edit) await resolveEdit(context, bulk.edit);
    await audit(context, 'asset.bulk', bulk);
    const title = `${bulk.edit ? 'Edit' : 'Deletion'} of ${counted(total, 'asset')}`;
    return enqueue(context, bulkJob, bulk, { title, path: ASSETS_PATH });
  });
}

export const changeAssetsInBulk: JobDefinition<Bulk> = {
  ...bulkJob,
  async run(run, { filter, edit }) {
    const { total } = await countAssets(run.context, filter);
    let done = 0;
    for await (const ids of matchingAssetIds(run.context, filter)) {
      await run.transact((context) => change(context, ids, edit));
      done += ids.length;
      run.progress(Math.min(1, done / total), `${done} of ${total} assets`);
    }
  },
};

import { PUBLIC_ZONE, type AssetKind } from '@/domain/asset';
import { visible } from '../../access';
import type { Context } from '../../context';
import type { Asset } from '../assets/tables';

/** Longest key first. A browser does not say which network it is on, so the public zone's asset comes first. */
export function assetsByKeys({ db, access }: Context, kind: AssetKind, keys: string[]): Promise<Asset[]> {
  return db
    .selectFrom('asset')
    .selectAll()
    .where(visible(access, 'asset'))
    .where('listed', '=', true)
    .where('kind', '=', kind)
    .where('key', 'in', keys)
    .orderBy((eb) => eb.fn('length', ['key']), 'desc')
    .orderBy((eb) => eb('zone', '=', PUBLIC_ZONE), 'desc')
    .orderBy('id')
    .execute();
}

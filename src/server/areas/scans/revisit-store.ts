import { sql } from 'kysely';
import { assetIdentity, hostAsset } from '@/domain/asset';
import { urlPattern } from '@/domain/place';
import { visible } from '../../access';
import type { Context } from '../../context';
import type { Scan } from './tables';
import { targetsOf } from './targets';

const MAX_PAGES = 1000;

/** The pages of a scan's hosts that have open findings of its track, and that a plain GET reached. */
export async function pagesWithFindings({ db, access }: Context, scan: Scan): Promise<string[]> {
  const identities = targetsOf(scan).map((host) => assetIdentity(hostAsset(host)));
  const { rows } = await sql<{ pattern: string; asked: string | null }>`
    select distinct on (pattern) place ->> 'url' as pattern, request ->> 'url' as asked
    from asset join finding on asset_id = asset.id, jsonb_path_query_first(evidence, '$[*].request') as request
    where ${visible(access, 'asset')} and identity = any(${identities})
      and source = ${scan.source} and branch = ${scan.branch} and present and place ->> 'kind' = 'url'
      and coalesce(request ->> 'method', 'GET') = 'GET'
    order by pattern limit ${MAX_PAGES}`.execute(db);
  // A place is a pattern such as /users/:id, so the request comes first. Its query may hold a probe.
  return rows.flatMap(({ pattern, asked }) => {
    if (asked && URL.canParse(asked) && urlPattern(asked) === pattern) return asked.replace(/[?#].*/s, '');
    return pattern.includes('/:id') ? [] : pattern;
  });
}

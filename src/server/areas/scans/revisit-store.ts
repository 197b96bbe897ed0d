import { sql } from 'kysely';
import { siteChecks } from '@/checks/site-checks';
import { assetIdentity, hostAsset } from '@/domain/asset';
import { urlPattern } from '@/domain/place';
import type { Track } from '@/domain/scan';
import type { ScanRoute } from '@/domain/scanner';
import { visible } from '../../access';
import type { Context } from '../../context';

const MAX_PAGES = 1000;

/** These also guess at paths, and guess again by themselves. A crawl would download such a file whole, or work such a panel. */
const GUESSING_CHECKS = siteChecks.map(({ id }) => id);

/** The pages of these hosts that have open findings of the track, and that a crawl reached with a plain GET. */
export async function pagesWithFindings(
  { db, access }: Context,
  track: Track & { options: ScanRoute },
  hosts: string[],
): Promise<string[]> {
  const identities = hosts.map((host) => assetIdentity(hostAsset(host, track.options.zone)));
  const { rows } = await sql<{ pattern: string; asked: string | null }>`
    with found as (
      select place ->> 'url' as pattern, request ->> 'url' as asked, check_id, judged_scan_id
      from asset join finding on asset_id = asset.id, jsonb_path_query_first(evidence, '$[*].request') as request
      where ${visible(access, 'asset')} and identity = any(${identities})
        and source = ${track.source} and branch = ${track.branch} and present and place ->> 'kind' = 'url'
        and coalesce(request ->> 'method', 'GET') = 'GET')
    select distinct on (pattern) pattern, asked from found
    where check_id <> all(${GUESSING_CHECKS}) or (judged_scan_id, asked) in (
      select scan_id, url from exchange
      where scan_id in (select judged_scan_id from found) and purpose in ('crawl', 'browser'))
    order by pattern limit ${MAX_PAGES}`.execute(db);
  // A place is a pattern such as /users/:id, so the request comes first. Its query may hold a probe.
  return rows.flatMap(({ pattern, asked }) => {
    if (asked && URL.canParse(asked) && urlPattern(asked) === pattern) return asked.replace(/[?#].*/s, '');
    return pattern.includes('/:id') ? [] : pattern;
  });
}

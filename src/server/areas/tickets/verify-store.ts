import { sql } from 'kysely';
import type { Place } from '@/domain/place';
import type { Context } from '../../context';

export interface Unverified {
  source: string;
  place: Place;
  assetId: number;
  assetKind: string;
  assetKey: string;
  /** The request that showed it. */
  url: string | null;
  /** Of the last scan that saw it, unless that was deleted. */
  profile: string | null;
  scannedUrls: string[] | null;
}

/** The findings that stand between a ticket and its verification. */
export async function unverifiedFindings({ db, access }: Context, ticketId: number): Promise<Unverified[]> {
  const { rows } = await sql<Unverified>`
    select finding.source, place, asset_id, asset.kind as asset_kind, asset.key as asset_key, scan.profile,
      jsonb_path_query_first(evidence, '$[*].request.url') #>> '{}' as url,
      case when place ->> 'kind' = 'origin' then scan.urls end as scanned_urls
    from ticket_finding join finding on finding.id = finding_id join asset on asset.id = asset_id
    left join scan on scan.id = (select max(scan_id) from sighting where sighting.finding_id = finding.id)
    where finding.organisation_id = ${access.organisationId} and ticket_id = ${ticketId} and present and dismissal is null
    order by finding.id`.execute(db);
  return rows;
}

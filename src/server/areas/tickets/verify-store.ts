import { sql } from 'kysely';
import type { CredentialKind } from '@/domain/credential';
import type { Place } from '@/domain/place';
import type { Context } from '../../context';
import type { Model } from '../scans/asset-scan-service';

const FORM_FILLERS: CredentialKind[] = ['email', 'phone', 'address', 'creditCard', 'custom'];

export interface Unverified {
  source: string;
  place: Place;
  assetId: number;
  assetKind: string;
  assetKey: string;
  assetZone: string;
  checkId: string;
  login: string | null;
  argumentsDigest: string | null;
  /** The test credentials that now have the names in the login. */
  loginIds: number[];
  /** The request that showed it. */
  url: string | null;
  /** Of the last scan that saw it, unless that was deleted. */
  model: Model | null;
  scannedUrls: string[] | null;
  /** Those of that scan's test credentials that still exist. For a finding made as a visitor, none that logs in. */
  credentialIds: number[];
  /** Those of that scan's UI automation rules that still exist, likewise. */
  ruleIds: number[];
}

/** The findings that stand between a ticket and its verification. */
export async function unverifiedFindings({ db, access }: Context, ticketId: number): Promise<Unverified[]> {
  const { rows } = await sql<Unverified>`
    select finding.source, place, asset_id, asset.kind as asset_kind, asset.key as asset_key,
      asset.zone as asset_zone, check_id, login, arguments_digest,
      array(select id from test_credential where organisation_id = finding.organisation_id
        and name = any(string_to_array(finding.login, ' + '))) as login_ids,
      jsonb_path_query_first(evidence, '$[*].request.url') #>> '{}' as url,
      case when scan.id is not null then jsonb_build_object('type', scan.type, 'profile', scan.profile,
        'options', scan.options, 'proxySecret', proxy_secret, 'fileId', scan.file_id) end as model,
      case when place ->> 'kind' = 'origin' or scan.profile = 'Full Web Scan' then scan.urls end as scanned_urls,
      array(select id from test_credential where organisation_id = finding.organisation_id
        and scan.options -> 'credentialIds' @> to_jsonb(id)
        and (finding.login is not null or kind = any(${FORM_FILLERS})) order by id) as credential_ids,
      array(select id from ui_rule where organisation_id = finding.organisation_id
        and scan.options -> 'uiRules' @> jsonb_build_array(jsonb_build_object('ruleId', id))
        and (finding.login is not null or purpose = 'walk' or platform = 'android')) as rule_ids
    from ticket_finding join finding on finding.id = finding_id join asset on asset.id = asset_id
    left join scan on scan.id = (select max(scan_id) from sighting where sighting.finding_id = finding.id)
    where finding.organisation_id = ${access.organisationId} and ticket_id = ${ticketId} and present and dismissal is null
    order by finding.id`.execute(db);
  return rows;
}

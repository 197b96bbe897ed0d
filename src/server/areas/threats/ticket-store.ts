import { sql, type RawBuilder } from 'kysely';
import { visible } from '../../access';
import type { Context } from '../../context';
import type { ThreatMark } from '../tickets/threat-service';
import { THREATS_OF_TICKET } from './exposure';

/** With no assets, all of them. */
export async function openTicketIds({ db, access }: Context, assetIds?: number[]): Promise<number[]> {
  const onAssets = assetIds
    ? sql`id = any(array(select ticket_id from ticket_asset where asset_id = any(${assetIds}))) and organisation_id + 0`
    : sql`organisation_id`;
  const { rows } = await sql<{ ids: number[] | null }>`
    select json_agg(id order by id) as ids from ticket
    where ${onAssets} = ${access.organisationId} and closed_time is null`.execute(db);
  return rows[0]?.ids ?? [];
}

/** Whether any threat is exploited or scored, or any open ticket has a mark to lose. */
export async function bearsOnTickets({ db, access }: Context): Promise<boolean> {
  const { rows } = await sql<{ bears: boolean }>`
    select exists (select from threat
        where organisation_id = ${access.organisationId} and (exploitation is not null or epss is not null))
      or exists (select from ticket
        where organisation_id = ${access.organisationId} and threat_id is not null and closed_time is null) as bears`.execute(
    db,
  );
  return rows[0]?.bears ?? false;
}

/** The most urgent threat of each open ticket, where that is not what the ticket says. */
export async function changedMarks(
  { db, access }: Context,
  ticketIds: number[],
  likelyEpss: number,
): Promise<ThreatMark[]> {
  const { rows } = await sql<ThreatMark>`
    select ticket.id as ticket_id, worst.id as threat_id, worst.level as threat_level
    from ticket left join lateral (
      select id, case when exploitation is null then 'LIKELY' else 'EXPLOITED' end as level from threat
      where organisation_id = ticket.organisation_id and (exploitation is not null or epss >= ${likelyEpss})
        and id = any(array(select threat_id from (${THREATS_OF_TICKET}) reached where is_certain))
      order by exploitation is null, id is distinct from ticket.threat_id, epss desc nulls last, id limit 1) worst on true
    where ticket.id = any(${ticketIds}) and organisation_id + 0 = ${access.organisationId} and closed_time is null
      and (ticket.threat_id, ticket.threat_level) is distinct from (worst.id collate "default", worst.level)`.execute(
    db,
  );
  return rows;
}

/** The tickets with a finding that names the threat, and those about software that has it. */
export function ticketsOfThreat({ access }: Context, threatId: string): RawBuilder<unknown> {
  const { organisationId } = access;
  return sql`
    select id, closed_time, priority from ticket
    where ${visible(access, 'ticket')} and (id in (
      select ticket_id from finding_threat join ticket_finding using (finding_id)
      where finding_threat.organisation_id = ${organisationId} and threat_id = ${threatId}
    ) or id in (
      select ticket_id from threat_match join software_verdict using (organisation_id, verdict)
        join component using (organisation_id, software) join ticket_asset using (asset_id)
      where threat_match.organisation_id = ${organisationId} and threat_id = ${threatId}
    ) and ${threatId} in (select threat_id from (${THREATS_OF_TICKET}) reached))`;
}

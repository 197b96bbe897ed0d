// How a threat reaches an asset, a finding and a ticket, as SQL that the stores share.
// A table that has just been filled has no statistics yet, so each step is written as a look-up by index.
import { sql, type RawBuilder } from 'kysely';

/** The checks whose findings are about a piece of software as a whole, and so about each of its flaws. */
const SOFTWARE_CHECKS = [
  'end-of-life-library',
  'end-of-life-software',
  'outdated-javascript-library',
  'outdated-service',
  'vulnerable-app-library',
];

/** The condition that `finding` still holds, and in a live build if it lies in an app. */
export const IS_STANDING = sql<boolean>`finding.present and finding.branch = ''
  and finding.dismissal is distinct from 'FALSE_POSITIVE' and coalesce((
    select bool_or(exists (select from live_build where id = build_id))
    from build_finding where finding_id = finding.id), true)`;

export const IS_FIRM = sql<boolean>`finding.confidence <> 'tentative'`;

/** `threat_id` and `is_certain` for `finding`: the CVEs that it names, and the flaws of the software that it is about. */
export const THREATS_OF_FINDING: RawBuilder<unknown> = sql`
  select threat_id, ${IS_FIRM} as is_certain from finding_threat where finding_id = finding.id
  union all
  select match.* from live_component component, lateral (
    select threat_id, is_certain from threat_match
    where organisation_id = component.organisation_id and verdict = (
      select verdict from software_verdict
      where organisation_id = component.organisation_id and software = component.software) offset 0) match
  where finding.check_id = any(${SOFTWARE_CHECKS}) and finding.present and component.asset_id = finding.asset_id
    and case when finding.place ? 'item' then lower(finding.place ->> 'item') = lower(component.name)
      else finding.place -> 'port' = to_jsonb(component.port) end`;

/** The same for `ticket`, by its open findings or, if it was made by hand, by an id in its title and its assets. */
export const THREATS_OF_TICKET: RawBuilder<unknown> = sql`
  select reached.* from finding, lateral (${THREATS_OF_FINDING}) reached
  where finding.id = any(array(select finding_id from ticket_finding where ticket_id = ticket.id))
    and finding.present and finding.dismissal is null
  union all
  select match.* from live_component component, lateral (
    select threat_id, is_certain from threat_match
    where organisation_id = component.organisation_id and verdict = (
        select verdict from software_verdict
        where organisation_id = component.organisation_id and software = component.software)
      and position(upper(threat_id) || ' ' in upper(translate(ticket.title, ':,.;()', '      ')) || ' ') > 0 offset 0) match
  where ticket.group_key is null
    and component.asset_id = any(array(select asset_id from ticket_asset where ticket_id = ticket.id))`;

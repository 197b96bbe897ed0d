// What an organisation may see of all the installation's agents. Nothing here selects what a publisher keeps to itself.
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { AgentName } from '@/domain/agent-store';
import type { Context } from '../../context';
import { containsText } from '../../db/paging';
import type { AgentVersion, Outline, StoredArgument } from './tables';

/** An agent in one of its versions, as one organisation sees it. */
export interface Shelved {
  agentId: number;
  prefix: string;
  name: string;
  isOwn: boolean;
  /** Whether other organisations are shown it now. */
  isListed: boolean;
  versionId: number;
  definition: Outline;
  checkCount: number;
  publishedTime: Date;
  /** Of the package. */
  hash: string;
  latestVersion: string;
  /** Null unless the organisation has enabled it. */
  arguments: StoredArgument[] | null;
  /** The version that the organisation chose, unless it follows the highest. */
  chosenVersion: string | null;
}

const LISTED = sql`(agent.is_listed and publisher.archived_time is null)`;

/** Of an agent that is no longer listed, others see only the version that they run. */
function visibleVersions(organisationId: number): RawBuilder<unknown> {
  return sql`select * from agent_version where agent_id = agent.id
    and (agent.organisation_id = ${organisationId} or ${LISTED} or id = agent_use.version_id)`;
}

function agentsFor(organisationId: number): RawBuilder<unknown> {
  return sql`agent join organisation publisher on publisher.id = agent.organisation_id
    left join agent_use on agent_use.agent_id = agent.id and agent_use.organisation_id = ${organisationId}`;
}

/** Each comes in the version asked for, or else in the one that the organisation runs, or else in the highest. */
async function shelved(
  { db, access: { organisationId } }: Context,
  conditions: RawBuilder<SqlBool>[],
  version?: string | null,
): Promise<Shelved[]> {
  const versions = visibleVersions(organisationId);
  const { rows } = await sql<Shelved>`
    select agent.id as agent_id, agent.prefix, agent.name, agent.organisation_id = ${organisationId} as is_own,
      ${LISTED} as is_listed, shown.id as version_id, shown.definition, shown.check_count,
      shown.created_time as published_time, file.hash, agent_use.arguments,
      (select version from (${versions}) visible order by rank desc limit 1) as latest_version,
      (select version from agent_version where id = agent_use.version_id) as chosen_version
    from ${agentsFor(organisationId)}
    join lateral (${versions} ${version ? sql`and version = ${version}` : sql``}
      order by id = agent_use.version_id desc nulls last, rank desc limit 1) shown on true
    join file on file.id = shown.file_id
    where ${sql.join([sql`true`, ...conditions], sql` and `)}
    order by is_own desc, agent.name, agent.prefix`.execute(db);
  return rows;
}

export function searchShelves(context: Context, words: string[]): Promise<Shelved[]> {
  return shelved(
    context,
    words.map((word) => containsText(['shown.searchText'], word)),
  );
}

export function enabledAgents(context: Context): Promise<Shelved[]> {
  return shelved(context, [sql`agent_use.agent_id is not null`]);
}

export async function findShelved(
  context: Context,
  { prefix, name }: AgentName,
  version?: string | null,
): Promise<Shelved | undefined> {
  const publisher = prefix
    ? sql<SqlBool>`agent.prefix = ${prefix}`
    : sql<SqlBool>`agent.organisation_id = ${context.access.organisationId}`;
  return (await shelved(context, [publisher, sql`agent.name = ${name}`], version))[0];
}

export type VersionLine = Pick<AgentVersion, 'version' | 'checkCount' | 'createdTime'>;

/** The highest first. */
export async function versionsOf({ db, access }: Context, { agentId }: Shelved): Promise<VersionLine[]> {
  const { rows } = await sql<VersionLine>`
    select version, check_count, visible.created_time
    from ${agentsFor(access.organisationId)}, lateral (${visibleVersions(access.organisationId)}) visible
    where agent.id = ${agentId} order by rank desc`.execute(db);
  return rows;
}

/** The parts that are too large to load for a list. */
export async function partOf<Part extends 'checks' | 'skipped' | 'readme'>(
  { db }: Context,
  { versionId }: Shelved,
  part: Part,
): Promise<AgentVersion[Part] | undefined> {
  const { rows } = await sql<{ part: AgentVersion[Part] }>`
    select ${sql.ref(part)} as part from agent_version where id = ${versionId}`.execute(db);
  return rows[0]?.part;
}

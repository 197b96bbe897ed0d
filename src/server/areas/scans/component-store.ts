// The software that scans have recognised: on a host, in its current records; in an app, in each of its builds.
import { sql } from 'kysely';
import type { Context } from '../../context';
import type { Build } from './tables';

export interface Component {
  organisationId: number;
  assetId: number;
  /** Null on a host. */
  buildId: number | null;
  /** A fingerprint's name, a service's product, or a library's name. */
  name: string;
  /** Only a library of an app has one. */
  purl: string | null;
  version: string | null;
  port: number | null;
  /** What gave it away, such as a header or a file. */
  evidence: string;
  /** When a scan last saw it. */
  seenTime: Date;
  /** The same wherever the name, package and version are and, on a host, the evidence. */
  software: string;
}

declare module '../../db/tables' {
  interface Tables {
    component: Component;
    /** A view: the released builds of each app or, if it has none, its latest, unless that is retired. */
    liveBuild: Build;
    /** A view: the components of hosts and of live builds. */
    liveComponent: Component;
  }
}

/** Reads the components of these hosts, or of this build of an app, anew from what scans have stored. */
export async function refreshComponents(
  { db, access }: Context,
  assetIds: number[],
  buildId: number | null = null,
): Promise<void> {
  const theirs = sql`organisation_id + 0 = ${access.organisationId} and asset_id = any(${assetIds})
    and ${buildId === null ? sql`build_id is null` : sql`build_id = ${buildId}`}`;
  await sql`
    with gone as (delete from component where ${theirs})
    insert into component (organisation_id, asset_id, build_id, name, purl, version, port, evidence, seen_time)
    select * from seen_component where ${theirs}`.execute(db);
}

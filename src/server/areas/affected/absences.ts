// What it means that a product was not seen on an asset. The first that applies gives the answer.
import { sql, type RawBuilder } from 'kysely';
import type { Judgement } from '@/domain/affected';
import type { Visibility } from '@/scan/advisories/visibility';
import type { Access } from '../../access';
import type { Inquiry } from './inquiry';

export interface Absence extends Judgement {
  /** A condition on `asset` and its live `build`. */
  when: RawBuilder<unknown>;
}

const IS_APP = sql`asset.kind in ('android', 'ios')`;
const IS_WEB = sql`term.name in ('http', 'https')`;

export function absencesOf(
  { organisationId }: Access,
  { gap, soughtName: name, visibility }: Inquiry,
): Absence[] {
  const unsure = (when: RawBuilder<unknown>, reason: string): Absence => ({
    when,
    verdict: 'CANNOT_TELL',
    reason,
  });
  const safe = (when: RawBuilder<unknown>, reason: string): Absence => ({
    when,
    verdict: 'NOT_AFFECTED',
    reason,
  });
  if (gap) return [unsure(sql`true`, `No range is known. ${gap}`)];

  const onHosts = (...sights: Visibility['host'][]): boolean =>
    visibility.some(({ host }) => sights.includes(host));
  const ours = sql`organisation_id = ${organisationId}`;
  const hasService = (which: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`exists (select from asset_term term where asset_id = asset.id and ${ours} and source = 'service' and ${which})`;
  const unnamed = sql`not exists (select from component where asset_id = term.asset_id and port = term.number)`;
  const hadScan = (which: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`exists (select from scan_asset join scan on scan.id = scan_id
      where asset_id = asset.id and scan.${ours} and branch = '' and ${which})`;
  const hadPortScan = hadScan(sql`type = 'network' and profile <> 'Attack Surface Scan'`);
  const hasSbom = sql`exists (select from scan join scan_file on scan_id = scan.id
    where build_id = build.id and role = 'sbom' and progress = 'done')`;
  const isApp = (sight: Visibility['ios'], all = false): RawBuilder<unknown> => {
    const kinds = (['android', 'ios'] as const).filter((kind) =>
      visibility[all ? 'every' : 'some']((one) => one[kind] === sight),
    );
    return sql`asset.kind = any(${kinds}::text[])`;
  };

  const absences = [
    safe(isApp('absent', true), `${name} is not made for such an app.`),
    safe(
      sql`${IS_APP} and build.id is null and exists (select from build old where old.asset_id = asset.id)`,
      'It has no live build: the latest is retired.',
    ),
    unsure(sql`${IS_APP} and build.id is null`, 'No build of it has been scanned.'),
    unsure(
      sql`${IS_APP} and not exists (select from component where build_id = build.id)`,
      'No scan has listed the libraries of this build.',
    ),
    unsure(
      sql`${isApp('unseen')} and not ${hasSbom}`,
      `Scans do not recognise ${name} in an app. Scan the build with its SBOM.`,
    ),
    safe(IS_APP, `${name} is not among the libraries found in this build.`),

    !onHosts('server', 'site', 'back end', 'network', 'unseen') &&
      safe(sql`true`, `${name} is made only for apps.`),
    unsure(sql`asset.history_id is null`, 'It has never been scanned.'),
    unsure(sql`asset.live is false`, 'It did not answer its last scan.'),
    onHosts('unseen') && unsure(sql`true`, `A scan from outside does not show whether a host has ${name}.`),
    onHosts('network') &&
      unsure(
        sql`not ${hadPortScan} and not ${hasService(sql`not ${IS_WEB}`)}`,
        'Its ports have not been scanned.',
      ),
    unsure(sql`not ${hasService(sql`true`)} and not ${hadPortScan}`, 'No scan has recorded what it runs.'),
    onHosts('network') &&
      unsure(
        hasService(sql`not ${IS_WEB} and ${unnamed}`),
        'One of its services does not say what software it is.',
      ),
    onHosts('server') &&
      unsure(hasService(sql`${IS_WEB} and ${unnamed}`), 'Its web server does not say what software it is.'),
    onHosts('back end') &&
      unsure(hasService(IS_WEB), `It has a web server, and ${name} can run there without showing itself.`),
    onHosts('site') &&
      unsure(
        sql`${hasService(IS_WEB)} and not ${hadScan(sql`type = 'web'`)}`,
        'Only its ports have been scanned, not its site.',
      ),
    safe(sql`true`, `Its scans did not see ${name}.`),
  ];
  return absences.filter((absence) => absence !== false);
}

import pg from 'pg';
import { TUNING } from '@/server/db/open';
import { exportPeak } from './asset-export';
import { ASSET_PAGE, seedAssets } from './asset-seed';
import { megabytes, seconds } from './harness';
import { inLab, milliseconds, percentile, timed } from './server-lab';

const having = (source, test) =>
  `id in (select asset_id from asset_term where organisation_id = 1 and source = '${source}' and ${test})`;
const tagged = (name, value) =>
  `id in (select asset_id from asset_tag where tag_id = (select id from tag where name = '${name}' and value = '${value}'))`;
const TEAM_7 = `owner_id = (select id from owner where name = 'Team 7')`;

/** Each question in the query language, and as a condition written by hand for these very tables. */
const QUESTIONS = {
  [`type = 'domain' AND live = true`]: `kind = 'domain' and live`,
  [`search = 'shop-12'`]: `name like '%shop-12%'`,
  [String.raw`asset ~= '^api-.*\.brand-1\.'`]: String.raw`name ~ '^api-.*\.brand-1\.'`,
  [String.raw`asset ~= '^(api|vpn)-\d+7\.'`]: String.raw`name ~ '^(api|vpn)-\d+7\.'`,
  [`owner = 'Team 7'`]: TEAM_7,
  [`tag = 'env:prod'`]: tagged('env', 'prod'),
  [`service.port = 22`]: having('service', 'number = 22'),
  [`service.port != 443`]: `not exists (select from asset_term where asset_id = asset.id and organisation_id = 1 and source = 'service' and number = 443)`,
  [`service.protocol = 'https' AND tag = 'env:prod' AND owner = 'Team 7'`]: `${having('service', `name = 'https'`)} and ${tagged('env', 'prod')} and ${TEAM_7}`,
  [`dns.record = 'MX' AND dns.value ~= '^edge-1'`]: having('dns', `name = 'mx' and value like 'edge-1%'`),
  [`fingerprint.name = 'nginx' AND fingerprint.version < '1.20'`]: having(
    'fingerprint',
    `name = 'nginx' and string_to_array(value, '.')::int[] < array[1, 20]`,
  ),
};

async function byHand(client, condition) {
  const matching = `from asset where organisation_id = 1 and listed and ${condition}`;
  const { rows } = await client.query(`select count(*)::int ${matching}`);
  await client.query(`
    select page.*, owner.name, location.name,
      array(select name || ':' || value from asset_tag join tag on tag.id = tag_id where asset_id = page.id),
      (select min(risk) from finding where organisation_id = 1 and asset_id = page.id and present)
    from (select * ${matching} order by id desc limit 25) page
    left join owner on owner.id = owner_id left join location on location.id = location_id`);
  return rows[0].count;
}

async function compare(admin, client, searchQuery) {
  const [ours, theirs] = [[], []];
  while (ours.length < 7) {
    let page, count;
    ours.push(await timed(async () => (page = await admin.call(ASSET_PAGE, { filter: { searchQuery } }))));
    theirs.push(await timed(async () => (count = await byHand(client, QUESTIONS[searchQuery]))));
    if (page.pageInfo.count !== count) throw new Error(`The two counts of ${searchQuery} differ.`);
  }
  const [glacis, peer] = [percentile(ours, 0.5), percentile(theirs, 0.5)];
  return {
    measure: `1,000,000 assets, \`${searchQuery.replaceAll('|', '\\|')}\`, median (PostgreSQL)`,
    glacis: milliseconds(glacis),
    peer: `${milliseconds(peer)} in SQL`,
    goal: '2 × SQL',
    met: glacis <= 2 * peer,
  };
}

async function compareExports(lab) {
  const third = await exportPeak(lab, { tagValues: ['prod'] });
  const all = await exportPeak(lab, {});
  return {
    measure: "Export of 1,000,000 assets, time and the server's peak memory (PostgreSQL)",
    glacis: `${seconds(all.time / 1000)}, ${megabytes(all.peak)}`,
    peer: `${megabytes(third.peak)} for a third of them`,
    goal: '1.2 × that',
    met: all.peak <= 1.2 * third.peak,
  };
}

export default () =>
  inLab('PostgreSQL', async (lab) => {
    const { admin, direct, databaseUrl } = lab;
    await direct(async ({ pool }) => {
      // Checking the foreign keys of eight million seeded rows would take most of the run.
      const seeder = await pool.connect();
      await seeder.query('set session_replication_role = replica');
      await seedAssets(seeder, admin, 1_000_000).finally(() => seeder.release());
    });
    const client = new pg.Client(databaseUrl);
    await client.connect();
    try {
      await client.query(TUNING);
      const rows = [];
      for (const question of Object.keys(QUESTIONS)) rows.push(await compare(admin, client, question));
      return [...rows, await compareExports(lab)];
    } finally {
      await client.end();
    }
  });

import { importAssets } from '../support/server/inventory';
import { exportPeak } from './asset-export';
import { megabytes, seconds } from './harness';
import { answerTimesDuring, inLab, DATABASES, milliseconds, percentile, timed } from './server-lab';

const ROWS = 100_000;
const BATCH = 1000;
const ENVIRONMENTS = ['prod', 'staging', 'dev'];

const rows = Array.from({ length: ROWS }, (_, n) => ({
  key: `host-${n}.brand-${n % 97}.test`,
  owner: n % 50,
  tag: n % 3,
  note: `Row ${n}`,
}));

/** The same assets and tag links, ready made, with no file to read and nothing to check. */
async function insertBare(pool, { organisationId }) {
  const owners = await pool.query(`insert into owner (organisation_id, name, folded_name, ownership_type)
    select ${organisationId}, n, n, 'INTERNAL' from generate_series(1, 50) n returning id`);
  const tags = await pool.query(`insert into tag (organisation_id, name, value, folded_name, folded_value)
    select ${organisationId}, 'env', n, 'env', n from generate_series(1, 3) n returning id`);
  return timed(async () => {
    for (let start = 0; start < ROWS; start += BATCH) {
      const batch = rows.slice(start, start + BATCH);
      const added = await pool.query(
        `insert into asset (organisation_id, kind, subtype, name, key, zone, identity, owner_id, note)
        select ${organisationId}, 'domain', 'subdomain', key, key, 'public', 'public/domain/' || key, owner, note
        from unnest($1::text[], $2::int[], $3::text[]) as given (key, owner, note) returning id`,
        [
          batch.map(({ key }) => key),
          batch.map(({ owner }) => owners.rows[owner].id),
          batch.map(({ note }) => note),
        ],
      );
      await pool.query(
        `insert into asset_tag (organisation_id, asset_id, tag_id) select ${organisationId}, * from unnest($1::int[], $2::int[])`,
        [added.rows.map(({ id }) => id), batch.map(({ tag }) => tags.rows[tag].id)],
      );
    }
  });
}

async function measureCsv(lab, bare) {
  const { database, admin } = lab;
  const lines = rows.map(
    ({ key, owner, tag, note }) => `${key},Team ${owner},env:${ENVIRONMENTS[tag]},${note}`,
  );
  const file = new File([`asset,owner,tags,note\n${lines.join('\n')}`], 'assets.csv');
  let time, result;
  const answers = await answerTimesDuring(admin, async () => {
    time = await timed(async () => (result = await importAssets(admin, file)));
  });
  if (result.created !== ROWS) throw new Error(`Only ${result.created} rows were imported.`);
  const all = await exportPeak(lab, {});
  return [
    {
      measure: `Import of 100,000 assets (${database})`,
      glacis: seconds(time / 1000),
      peer: `${seconds(bare / 1000)}, bare insert`,
      goal: '3 × bare',
      met: time <= 3 * bare,
    },
    {
      measure: `API answers meanwhile, p95 / slowest (${database})`,
      glacis: `${milliseconds(percentile(answers, 0.95))} / ${milliseconds(Math.max(...answers))}`,
      goal: '200 ms at p95',
      met: percentile(answers, 0.95) <= 200,
    },
    {
      measure: `Export of 100,000 assets, time and the server's peak memory (${database})`,
      glacis: `${seconds(all.time / 1000)}, ${megabytes(all.peak)}`,
    },
  ];
}

export default async () => {
  const results = [];
  for (const database of DATABASES) {
    const bare = await inLab(database, ({ admin, direct }) => direct(({ pool }) => insertBare(pool, admin)));
    results.push(...(await inLab(database, (lab) => measureCsv(lab, bare))));
  }
  return results;
};

import { affectedBefore, cveRecord } from '../support/cve';
import { jsonFile } from '../support/osv';
import { seedAssets } from './asset-seed';
import { milliseconds, onEachDatabase, percentile, timed } from './server-lab';

const ASSETS = 100_000;
const ROUNDS = 3;

/** Each asset with HTTPS has a web server and a script, and each service but RDP names its software. */
async function seed(pool, admin) {
  await seedAssets(pool, admin, ASSETS);
  const component = `insert into component (organisation_id, asset_id, port, name, version, evidence, seen_time)
    select organisation_id, asset_id, number`;
  const statements = `
    update asset set history_id = id where id % 20 <> 0;
    ${component}, product, version, 'Server: ' || product || '/' || version || note, now() from (
      select *, (array['nginx', 'Apache', 'Microsoft-IIS'])[asset_id % 3 + 1] as product, '1.' || asset_id % 61 || '.0' as version,
        case when asset_id % 4 = 0 then ' (Ubuntu)' else '' end as note
      from asset_term where source = 'service' and name in ('http', 'https')) web;
    ${component}, 'jQuery', '3.' || asset_id % 7 || '.1', 'Script', now() from asset_term where source = 'service' and name = 'https';
    ${component}, 'OpenSSH', '9.' || asset_id % 9 || 'p1', 'Banner: SSH-2.0', now() from asset_term where source = 'service' and name = 'ssh';
    ${component}, 'Exim', '4.9' || asset_id % 9, 'Banner: 220 mail-' || asset_id, now() from asset_term where source = 'service' and name = 'smtp'`;
  for (const statement of statements.split(';')) await pool.query(statement);
}

const ANSWER = `query ($question: AffectedQuestion!, $page: Int) { areWeAffected(question: $question, page: $page, numberElements: 25) {
  affectedCount rows { assetName verdict reason evidence seenTime ownerName ticket { key } } } }`;

const QUESTIONS = {
  'A CVE of nginx': { question: { id: 'CVE-2030-0001' } },
  'The same, page 3,000': { question: { id: 'CVE-2030-0001' }, page: 3000 },
  'OpenSSH and a range': { question: { product: 'OpenSSH', range: '8.5p1 - 9.7p1' } },
  'Exim, whose banners all differ': { question: { product: 'Exim', range: '< 4.96' } },
};

export default () =>
  onEachDatabase(async ({ database, direct, admin }) => {
    await direct(({ pool }) => seed(pool, admin));
    const rows = [];
    const record = cveRecord('CVE-2030-0001', affectedBefore('F5', 'nginx', '1.5.13', '1.26.2'));
    await admin.call(
      'mutation ($file: Upload!) { importAdvisoryFeed(format: cve, name: "Bench", files: [$file]) { feed { id } } }',
      { file: jsonFile(record) },
    );
    for (const [name, variables] of Object.entries(QUESTIONS)) {
      const times = [];
      for (let round = 0; round < ROUNDS; round++)
        times.push(
          await timed(async () => {
            const { affectedCount, rows: page } = await admin.call(ANSWER, variables);
            if (affectedCount === 0 || page.length !== 25) throw new Error(`${name} has no full answer.`);
          }),
        );
      rows.push({
        measure: `${name}, 100,000 assets, ${database}`,
        glacis: milliseconds(percentile(times, 0.5)),
      });
    }
    return rows;
  });

// Records what a released build stores and answers, for tests/server/platform/upgrade.test.ts:
// `npx tsx tests/support/record-release.ts NAME path/to/its/dist/glacis.js`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { register } from './server/client';
import { runSql, startPostgres } from './server/postgres';
import { spawnServer } from './server/process';

const QUERIES = [
  '{ scans { scans { id title progress scanProfile target riskRating coverage { checkId outcome } } } }',
  '{ tickets { tickets { key title status priority dueDate assetCount comments { id } } } }',
  '{ ngAssets { assets { id __typename } } }',
  '{ monitors { monitors { name paused assetIds schedule { cron } } } }',
  '{ rules { rules { name context active filter { query } actions { handler } } } }',
];

async function fill(admin) {
  await admin.scanApp('tests/fixtures/ios/shop-vulnerable.ipa', 'ios');
  await admin.importReport(readFileSync('tests/fixtures/reports/nmap.xml'));
  const { tickets } = await admin.call('{ tickets { tickets { key } } }');
  await admin.call(
    'mutation ($key: String!) { addComment(ticketKey: $key, message: "Seen") { __typename } }',
    tickets[0],
  );
  const { assets } = await admin.call('{ ngAssets { assets { id } } }');
  await admin.call('mutation ($monitor: MonitorInput!) { createMonitor(monitor: $monitor) { __typename } }', {
    monitor: { name: 'Leap days', assetIds: [assets[0].id], schedule: { cron: '0 3 29 2 *' } },
  });
  const actions = [{ handler: 'remove_tags', kwargs: [{ name: 'tags', value: 'unused' }] }];
  await admin.call('mutation ($rule: RuleInput!) { createRule(rule: $rule) { __typename } }', {
    rule: { name: 'Tidy', context: 'Inventory', active: false, filter: { query: '[]' }, actions },
  });
}

const [name, built] = process.argv.slice(2);
const postgres = await startPostgres();
const database = `${postgres.url}postgres`;
const data = mkdtempSync(path.join(tmpdir(), 'glacis-release-'));
const server = await spawnServer(['--port', '0', '--offline', '--data', data, '--database-url', database], {
  command: [process.execPath, built, 'serve'],
});
try {
  const admin = await register(server, { email: 'admin@example.test' });
  await fill(admin);
  while ((await runSql(database, 'select from job where end_time is null')).rowCount) await sleep(100);
  const answers = {};
  for (const query of QUERIES) answers[query] = await admin.call(query);
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--exclude-schema=pgboss', database], {
    encoding: 'utf8',
  });
  // Lines that start with a backslash are for psql.
  const release = { email: admin.email, answers, dump: dump.replace(/^\\\w+ .*$/gm, '') };
  writeFileSync(`tests/fixtures/releases/${name}.json.gz`, gzipSync(JSON.stringify(release)));
} finally {
  await server.stop();
  await postgres.stop();
  rmSync(data, { recursive: true });
}

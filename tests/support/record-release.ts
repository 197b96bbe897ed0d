// Records a data folder of the present build, and what it answers, for tests/server/platform/upgrade.test.ts:
// `npx tsx tests/support/record-release.ts NAME`.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { register } from './server/client';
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
  await admin.call(
    'mutation { createTestCredentials(testCredentials: { name: "Staging", basic: { login: "tester", password: "kept" } }) { __typename } }',
  );
  const actions = [{ handler: 'remove_tags', kwargs: [{ name: 'tags', value: 'unused' }] }];
  await admin.call('mutation ($rule: RuleInput!) { createRule(rule: $rule) { __typename } }', {
    rule: { name: 'Tidy', context: 'Inventory', active: false, filter: { query: '[]' }, actions },
  });
}

const data = mkdtempSync(path.join(tmpdir(), 'glacis-release-'));
try {
  const server = await spawnServer(['--port', '0', '--offline', '--data', data]);
  const answers = {};
  const email = 'admin@example.test';
  try {
    const admin = await register(server, { email });
    await fill(admin);
    await admin.until('{ serverHealth { queues { running waiting } } }', {}, ({ queues }) =>
      queues.every(({ running, waiting }) => running + waiting === 0),
    );
    for (const query of QUERIES) answers[query] = await admin.call(query);
  } finally {
    await server.stop();
  }
  writeFileSync(path.join(data, 'answers.json'), JSON.stringify({ email, answers }));
  const tar = execFileSync('tar', ['-c', '--numeric-owner', '-C', data, '.'], { maxBuffer: Infinity });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(`tests/fixtures/releases/${process.argv[2]}.tar.br`, brotliCompressSync(tar, { params }));
} finally {
  rmSync(data, { recursive: true });
}

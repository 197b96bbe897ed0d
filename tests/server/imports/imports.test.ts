import fc from 'fast-check';
import { expect, test } from 'vitest';
import { report, zapReport } from '../../support/reports';
import { register } from '../../support/server/client';
import { hostResult, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';

const server = useServer();

const SHOP = 'https://shop.example.test';
const BLOG = 'https://blog.example.test';
const counts = (created, verified, reopened, untouched) => ({ created, verified, reopened, untouched });

const dryRun = (client, content) =>
  client.call(
    `mutation ($file: Upload!) { importScan(file: $file, dryRun: true) {
      message scan { id } newAssetCount forecast { created verified reopened untouched }
      summary { format noteCount datedCount falsePositiveCount exceptionCount skipped { reason count } } } }`,
    { file: new File([content], 'report') },
  );

/** The counts of an import, which its dry run must have foretold. */
async function imported(client, content) {
  const { forecast } = await dryRun(client, content);
  const scan = await client.importReport(content);
  expect(scan).toMatchObject({ progress: 'done', counts: forecast });
  return scan.counts;
}

async function ticketsOf(client) {
  const { tickets } = await client.call(
    '{ tickets(numberElements: 100) { tickets { key title status sources createdTime comments { message } } } }',
  );
  return Object.fromEntries(tickets.map((ticket) => [ticket.title, ticket]));
}

const statusesOf = async (client) =>
  Object.fromEntries(Object.values(await ticketsOf(client)).map(({ title, status }) => [title, status]));

test("an import creates, verifies and reopens only that tool's findings on the targets that it lists", async () => {
  const admin = await register(server);
  const first = zapReport({
    [SHOP]: [{ rule: 1 }, { rule: 2 }],
    [`${SHOP}:8443`]: [{ rule: 3 }],
    [BLOG]: [{ rule: 4 }],
  });
  expect(await imported(admin, first)).toEqual(counts(4, 0, 0, 0));
  expect(await imported(admin, first)).toEqual(counts(0, 0, 0, 4));
  expect(await imported(admin, report('burp.xml'))).toEqual(counts(1, 0, 0, 0));
  expect(await imported(await register(server), zapReport({ [SHOP]: [] }))).toEqual(counts(0, 0, 0, 0));

  const second = zapReport({ [SHOP]: [{ rule: 1, evidence: 'fresh proof' }] });
  await expect(admin.importReport(second.slice(0, -5))).rejects.toThrow(/cut short/);
  await expect(admin.importReport('{"alerts":[]}')).rejects.toThrow(/no report that Glacis knows/);
  expect(await imported(admin, second)).toEqual(counts(0, 1, 0, 1));
  expect(await statusesOf(admin)).toEqual({
    'Alert 1': 'OPEN',
    'Alert 2': 'FIXED_VERIFIED',
    'Alert 3': 'OPEN',
    'Alert 4': 'OPEN',
    'SQL injection': 'OPEN',
  });

  const { key } = (await ticketsOf(admin))['Alert 3'];
  await admin.call(
    `mutation { updateTicket(ticketKey: "${key}", ticket: { status: FIXED }) { ticket { key } } }`,
  );
  expect(await imported(admin, first)).toEqual(counts(0, 0, 2, 2));
  expect(await statusesOf(admin)).toMatchObject({ 'Alert 2': 'REOPEN', 'Alert 3': 'REOPEN' });

  const { scans } = await admin.call(
    '{ scans { scans { id vulnerabilities { vulnerabilities { evidence } } } } }',
  );
  expect(scans.map((scan) => JSON.stringify(scan).includes('fresh proof'))).toEqual([
    false,
    true,
    false,
    false,
    false,
  ]);
  await expect(admin.call(`mutation { rescan(scanId: ${scans[0].id}) { scan { id } } }`)).rejects.toThrow(
    /import/,
  );
});

test('a large report is read apart from the server, and lands whole or not at all', async () => {
  const admin = await register(server);
  const alerts = Array.from({ length: 520 }, (_, at) => ({
    rule: 1,
    path: `/p${at}`,
    evidence: 'x'.repeat(600),
  }));
  const large = zapReport({ [SHOP]: alerts });
  await expect(admin.importReport(large.slice(0, -5))).rejects.toThrow(/cut short/);
  expect(await imported(admin, large)).toEqual(counts(520, 0, 0, 0));
  expect(await imported(admin, zapReport({ [SHOP]: alerts.slice(420).toReversed() }))).toEqual(
    counts(0, 420, 0, 100),
  );
});

test('one flaw is one ticket with several sources, and our own scan verifies them all', async () => {
  const admin = await register(server);
  const ours = (findings, examined) =>
    landResults(server, admin, [
      hostResult('shop.example.test', findings, { checkIds: ['missing-hsts'], examined }),
    ]);
  await admin.importReport(zapReport({ [SHOP]: [{ rule: 10035 }, { rule: 40012 }] }));
  await admin.importReport(report('nuclei.jsonl'));
  await ours([{ path: '/' }]);
  const hsts = async () => Object.values(await ticketsOf(admin)).filter(({ sources }) => sources.length > 1);
  expect(await hsts()).toMatchObject([{ status: 'OPEN', sources: ['glacis', 'nuclei', 'zap'] }]);
  await ours([], ['/elsewhere']);
  expect(await hsts()).toMatchObject([{ status: 'OPEN' }]);
  await ours([]);
  expect(await hsts()).toMatchObject([{ status: 'FIXED_VERIFIED' }]);
  expect(await statusesOf(admin)).toMatchObject({ 'Alert 40012': 'OPEN' });
});

test("a tool's advice and score reach the finding, and its target the inventory", async () => {
  const admin = await register(server);
  const { id } = await admin.importReport(report('scan.nessus'));
  const scan = await admin.call(`{ scan(scanId: ${id}) { source assetType assets { key }
    vulnerabilities { vulnerabilities { cvssScore detail { recommendation cvssV3Vector } } } } }`);
  expect(scan).toMatchObject({
    source: 'nessus',
    assetType: 'import',
    assets: [{ key: '192.0.2.7' }, { key: '192.0.2.8' }],
  });
  expect(scan.vulnerabilities.vulnerabilities).toMatchObject([
    {
      cvssScore: 5.3,
      detail: { recommendation: 'Require signing.', cvssV3Vector: expect.stringMatching(/^CVSS:3/) },
    },
  ]);
  for (const name of ['nmap.xml', 'trivy.json', 'cyclonedx.xml', 'mobsf-android.json'])
    expect((await imported(admin, report(name))).created).toBeGreaterThan(0);
});

test('a team moves from DefectDojo after a dry run, and its tools take over', async () => {
  const admin = await register(server);
  expect(await dryRun(admin, report('defectdojo.csv'))).toMatchObject({
    scan: null,
    newAssetCount: 2,
    summary: { format: 'DefectDojo', datedCount: 3, noteCount: 1, falsePositiveCount: 1, exceptionCount: 1 },
  });
  expect((await admin.call('{ scans { pageInfo { count } } }')).pageInfo.count).toBe(0);

  expect(await imported(admin, report('defectdojo.csv'))).toEqual(counts(3, 0, 0, 0));
  expect(await imported(admin, report('defectdojo.csv'))).toEqual(counts(0, 0, 0, 3));
  expect(await ticketsOf(admin)).toMatchObject({
    'SQL injection': {
      status: 'OPEN',
      createdTime: '2024-02-19T00:00:00.000Z',
      comments: [{ message: expect.stringContaining('Waiting for the next release') }],
    },
    'Cookie poisoning': { status: 'FALSE_POSITIVE' },
    'Old library': { status: 'EXCEPTION' },
  });

  await admin.importReport(zapReport({ [SHOP]: [{ rule: 10029, path: '/cart' }] }));
  expect((await ticketsOf(admin))['Cookie poisoning']).toMatchObject({
    status: 'FALSE_POSITIVE',
    sources: ['defectdojo', 'zap'],
  });
  // Another page of the export, in which a namesake in another file is mitigated.
  const [header, injection] = report('defectdojo.csv').toString().split('\n');
  const namesake = `${header}\n${injection.replace('src/db.js,1,False', 'src/old.js,9,True')}\n`;
  expect(await imported(admin, namesake)).toEqual(counts(0, 0, 0, 0));
  const mitigated = report('defectdojo.csv').toString().replace('src/db.js,1,False', 'src/db.js,1,True');
  expect(await imported(admin, mitigated)).toEqual(counts(0, 1, 0, 2));
});

test('any sequence of imports leaves each ticket as its latest report says', async () => {
  const sites = fc.dictionary(fc.constantFrom(SHOP, BLOG), fc.subarray([1, 2, 3]), { minKeys: 1 });
  const admin = await register(server);
  const expected = {};
  for (const listed of fc.sample(sites, 10)) {
    const change = counts(0, 0, 0, 0);
    const alerts = {};
    for (const [origin, rules] of Object.entries(listed)) {
      const offset = origin === SHOP ? 0 : 3;
      alerts[origin] = rules.map((rule) => ({ rule: rule + offset }));
      for (const rule of [1, 2, 3]) {
        const title = `Alert ${rule + offset}`;
        const wasThere = ['OPEN', 'REOPEN'].includes(expected[title]);
        const whenSeen = wasThere ? 'untouched' : expected[title] ? 'reopened' : 'created';
        const event = rules.includes(rule) ? whenSeen : wasThere && 'verified';
        if (!event) continue;
        change[event]++;
        expected[title] =
          { created: 'OPEN', reopened: 'REOPEN', verified: 'FIXED_VERIFIED' }[event] ?? expected[title];
      }
    }
    expect(await imported(admin, zapReport(alerts))).toEqual(change);
    expect(await statusesOf(admin)).toEqual(expected);
  }
});

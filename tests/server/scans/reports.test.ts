import { beforeEach, describe, expect, test } from 'vitest';
import { Client } from '../../support/server/client';
import { hostResult, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';
import { credentialCases } from './credentials.cases';

const server = useServer();
let user;
beforeEach(async () => void (user = await server.register({ organisationName: 'Acme' })));

const at = (...paths) => paths.map((path) => ({ path }));
const land = async (results, settings) => (await landResults(server, user, results, settings)).id;
const scan = (paths, options, settings) => land([hostResult('shop.test', at(...paths), options)], settings);
const report = (client, id, format) => client.fetch(`/apis/scan/${id}/report/${format}/`);

describe('reports', () => {
  test('a scan of several assets downloads in every format, as it was seen and with its tickets', async () => {
    const id = await land(
      [
        hostResult('a.test', at('/x')),
        hostResult('b.test', [{ risk: 'CRITICAL' }, { path: '/i', risk: 'INFO' }]),
      ],
      { title: 'Läden / 商店' },
    );
    await land([hostResult('a.test', [{ path: '/x', risk: 'LOW', message: 'Seen later' }])]);

    const json = await (await report(user, id, 'json')).json();
    expect(json).toMatchObject({
      schemaVersion: 1,
      riskRating: 'CRITICAL',
      scan: { organisation: 'Acme', source: 'glacis' },
    });
    expect(json.assets.map(({ asset }) => asset.key)).toEqual(['a.test', 'b.test']);
    expect(json.assets[0].coverage[0].examined).toContain('url https://a.test/x');
    expect(
      json.findings.map(({ asset, risk, message, status, ticket }) => [
        asset.key,
        risk,
        message,
        status,
        ticket,
      ]),
    ).toEqual([
      ['b.test', 'CRITICAL', 'Seen at /', 'OPEN', expect.stringMatching(/^ACME-/)],
      ['a.test', 'HIGH', 'Seen at /x', 'OPEN', expect.stringMatching(/^ACME-/)],
      ['b.test', 'INFO', 'Seen at /i', undefined, undefined],
    ]);

    for (const [format, mark] of Object.entries({
      pdf: '%PDF-',
      html: 'Seen at /x',
      sarif: '"2.1.0"',
      csv: 'Seen at /x',
    })) {
      const response = await report(user, id, format);
      expect(response.headers.get('content-type')).toBe('application/octet-stream');
      expect(decodeURIComponent(response.headers.get('content-disposition'))).toContain(
        `Läden-商店-scan-${id}.${format}`,
      );
      expect(await response.text()).toContain(mark);
    }
  });

  test('only those who may read a finished scan get its report', async () => {
    const id = await scan(['/']);
    const callers = [
      await user.invite('Reader'),
      await user.invite('AttackSurfaceAuditor'),
      await server.register(),
      new Client(server),
    ];
    const statuses = await Promise.all(
      callers.map(async (caller) => (await report(caller, id, 'json')).status),
    );
    expect(statuses).toEqual([200, 403, 404, 401]);
    expect(await (await report(user, id, 'docx')).text()).toContain('Choose from: pdf, html');
    const failed = await user.scanApp(new File(['text'], 'notes.apk'));
    expect(await (await report(user, failed.id, 'pdf')).text()).toContain('is not done');
  });
});

describe('comparing', () => {
  async function compare(one, other) {
    const lists = ['NEW', 'FIXED', 'UNCHANGED', 'NOT_EXAMINED'].map(
      (change) => `${change}: vulnerabilities(change: ${change}) { vulnerabilities { location } }`,
    );
    const { counts, ...found } = await user.call(
      `{ compareScans(scanId: ${one}, otherScanId: ${other}) { counts { change count } ${lists.join(' ')} } }`,
    );
    const paths = (change) => found[change].vulnerabilities.map(({ location }) => new URL(location).pathname);
    return Object.fromEntries(
      counts.filter(({ count }) => count > 0).map(({ change }) => [change, paths(change)]),
    );
  }

  test('a finding is fixed only where the later scan looked, in either order and whatever came after', async () => {
    const first = await scan(['/kept', '/fixed', '/skipped']);
    const second = await scan(['/kept', '/new'], { examined: ['/kept', '/new', '/fixed'] });
    await scan(['/fixed'], { examined: ['/fixed', '/skipped'] });
    const expected = { NEW: ['/new'], FIXED: ['/fixed'], UNCHANGED: ['/kept'], NOT_EXAMINED: ['/skipped'] };
    expect(await compare(first, second)).toEqual(expected);
    expect(await compare(second, first)).toEqual(expected);
  });

  test('another login, check or source proves nothing, while a branch compares with the main line', async () => {
    const first = await scan(['/a', '/b']);
    const examined = ['/a', '/b'];
    const others = [
      await scan([], { examined, login: 'admin' }),
      await scan([], { examined, checkIds: ['other-check'] }),
      await scan([], { examined }, { source: 'browser' }),
    ];
    for (const other of others) expect(await compare(first, other)).toEqual({ NOT_EXAMINED: examined });
    expect(await compare(first, await scan(['/a'], { examined }, { branch: 'fix' }))).toEqual({
      UNCHANGED: ['/a'],
      FIXED: ['/b'],
    });
  });

  test('only two scans that share an asset compare', async () => {
    const [first, second, foreign] = [await scan([]), await scan([]), await land([hostResult('other.test')])];
    expect(
      (await user.call(`{ scan(scanId: ${first}) { comparableScans { id } } }`)).comparableScans,
    ).toEqual([{ id: second }]);
    await expect(compare(first, foreign)).rejects.toThrow('no asset in common');
    await expect(compare(first, first)).rejects.toThrow('two different scans');
  });
});

credentialCases(server);

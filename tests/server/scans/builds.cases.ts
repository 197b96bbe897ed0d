import { describe, expect, test } from 'vitest';
import { appResult, landBuild } from '../../support/server/results';

const DEBUG = 'debuggable-app';
const FLOW = 'some-flow';

export function buildCases(server, currentUser) {
  const call = (query) => currentUser().call(query);
  const upload = async (version, findings, { app, scan, ...coverage } = {}) => {
    const result = appResult({ version, ...app }, findings, coverage);
    const { id, ticketChanges } = await landBuild(server, currentUser(), result, scan);
    const { build } = await call(`{ scan(scanId: ${id}) { build { id asset { id } } } }`);
    return { id, ticketChanges, buildId: build?.id, assetId: build?.asset.id };
  };
  const mark = ({ buildId }, state) =>
    call(`mutation { updateBuild(buildId: ${buildId}, state: ${state}) { build { id } } }`);
  const tickets = async (filter = '') =>
    (
      await call(
        `{ tickets(orderBy: id, sort: ASC ${filter}) { tickets { status buildStandings { summary } } } }`,
      )
    ).tickets.map(({ status, buildStandings }) =>
      [status, ...buildStandings.map(({ summary }) => summary)].join(': '),
    );
  const builds = async ({ assetId }) =>
    (await call(`{ builds(assetId: ${assetId}) { builds { version current } } }`)).builds.map(
      ({ version, current }) => version + (current ? '*' : ''),
    );

  test("a scan gives its app's icon, and says which findings concern security and privacy", async () => {
    const findings = [
      { checkId: DEBUG },
      { checkId: 'clipboard-monitoring' },
      { checkId: 'private-data-in-sms' },
      { checkId: 'dangerous-permissions', risk: 'INFO' },
    ];
    const { id } = await upload('1.0', findings, { app: { icon: 'data:image/png;base64,AAAA' } });
    const { b64Icon, vulnerabilities } = await call(
      `{ scan(scanId: ${id}) { b64Icon vulnerabilities { vulnerabilities { detail { id securityIssue privacyIssue } } } } }`,
    );
    expect(b64Icon).toBe('AAAA');
    const concerns = vulnerabilities.vulnerabilities.map(({ detail }) => [
      detail.id,
      [detail.securityIssue, detail.privacyIssue],
    ]);
    expect(Object.fromEntries(concerns)).toEqual({
      [DEBUG]: [true, false],
      'clipboard-monitoring': [false, true],
      'private-data-in-sms': [true, true],
      'dangerous-permissions': [false, false],
    });
  });

  describe('builds', () => {
    test('a ticket says where it is fixed and still live, until the old build is retired', async () => {
      const old = await upload('5.2', [{ checkId: DEBUG }]);
      expect(await tickets()).toEqual(['OPEN']);
      await mark(old, 'RELEASED');
      expect(await tickets()).toEqual(['OPEN: Live in 5.2']);

      await upload('5.3', [], { passed: [DEBUG] });
      await upload('5.4', [], { passed: [DEBUG] });
      expect(
        (await upload('6.0', [{ checkId: DEBUG }], { scan: { branch: 'next' } })).buildId,
      ).toBeUndefined();
      await call(`mutation { deleteScan(scanId: ${old.id}) { message } }`);
      expect(await builds(old)).toEqual(['5.4*', '5.3', '5.2']);
      expect(await tickets('live: true')).toEqual(['FIXED_VERIFIED: Fixed in 5.3, still live in 5.2']);

      await mark(old, 'RETIRED');
      expect(await tickets()).toEqual(['FIXED_VERIFIED: Fixed in 5.3']);
      expect(await tickets('live: true')).toEqual([]);
    });

    test('a build whose scan left a check out is neither fixed nor live, and its rescan undoes no later fix', async () => {
      const fast = { notRun: [FLOW] };
      const old = await upload('5.2', [{ checkId: DEBUG }], fast);
      await mark(old, 'RELEASED');
      const next = await upload('5.3', [], { ...fast, passed: [DEBUG] });

      const both = [{ checkId: DEBUG }, { checkId: FLOW }];
      const again = await upload('5.2', both, { scan: { buildId: old.buildId } });
      expect(again.ticketChanges).toEqual({ opened: 1, verified: 0, reopened: 0 });
      expect(await builds(old)).toEqual(['5.3*', '5.2']);
      expect((await tickets())[1]).toBe('OPEN: Live in 5.2, not examined in 5.3');

      await upload('5.3', [], { passed: [DEBUG, FLOW], scan: { buildId: next.buildId } });
      expect(await tickets()).toEqual(Array(2).fill('FIXED_VERIFIED: Fixed in 5.3, still live in 5.2'));

      expect((await upload('5.2', both)).ticketChanges.reopened).toBe(2);
      expect(await builds(old)).toEqual(['5.2*', '5.3']);
    });

    test('a rescan rewords a fixed finding only if its build was the last to have it', async () => {
      const saying = (message) => [{ checkId: DEBUG, message }];
      const first = await upload('5.1', saying('In a.a'));
      const last = await upload('5.2', saying('In b.b'));
      await upload('5.3', [], { passed: [DEBUG] });
      const read = async () =>
        (
          await call(
            '{ tickets { tickets { status vulnerabilities { vulnerabilities { technicalDetail } } } } }',
          )
        ).tickets;

      await upload('5.2', saying('In Notes.count'), { scan: { buildId: last.buildId } });
      await upload('5.1', saying('In Notes.find'), { scan: { buildId: first.buildId } });
      expect(await read()).toMatchObject([
        {
          status: 'FIXED_VERIFIED',
          vulnerabilities: {
            vulnerabilities: [{ technicalDetail: expect.stringContaining('In Notes.count') }],
          },
        },
      ]);
    });

    test('an upload counts as later than a rescan of the build before that overtook it', async () => {
      const uploaded = (secondsAgo) => ({ observedTime: new Date(Date.now() - secondsAgo * 1000) });
      const old = await upload('5.2', [{ checkId: DEBUG }], { scan: uploaded(60) });
      await upload('5.2', [{ checkId: DEBUG }], { scan: { buildId: old.buildId } });
      const next = await upload('5.3', [], { passed: [DEBUG], scan: uploaded(30) });
      expect(next.ticketChanges.verified).toBe(1);

      await call(`mutation { deleteScan(scanId: ${next.id}) { message } }`);
      expect(await builds(old)).toEqual(['5.2*']);
    });

    test('two builds compare by what they hold, and a list that was not recorded is not empty', async () => {
      const holding = (permission, exported, libraries) => ({
        app: {
          permissions: ['INTERNET', permission],
          components: [{ kind: 'service', name: 'Sync', exported }],
          libraries,
        },
      });
      const scans = [
        await upload('1', [], holding('SMS', false)),
        await upload('2', [], holding('SMS', false, [{ name: 'okhttp', version: '3.12' }, { name: 'gson' }])),
        await upload('3', [], holding('CAMERA', true, [{ name: 'okhttp', version: '4.9' }])),
      ];
      const lists = ['permissions', 'components', 'hosts', 'libraries'];
      const compare = async (one, other) => {
        const { app } =
          await call(`{ compareScans(scanId: ${scans[one].id}, otherScanId: ${scans[other].id}) {
          app { ${lists.map((list) => `${list} { change name before after }`).join(' ')} } } }`);
        return lists.map((list) => app[list]?.map((row) => Object.values(row).filter(Boolean).join(' ')));
      };
      expect(await compare(2, 1)).toEqual([
        ['ADDED CAMERA', 'REMOVED SMS'],
        ['CHANGED Sync private service exported service'],
        [],
        ['CHANGED okhttp 3.12 4.9', 'REMOVED gson'],
      ]);
      expect(await compare(0, 1)).toEqual([[], [], [], undefined]);
    });

    test('a build that was read in part compares with a warning, and removes no back-end link', async () => {
      const whole = await upload('1', [], { app: { hosts: ['api.notes.test'] } });
      const compared = async ({ id }) =>
        (await call(`{ compareScans(scanId: ${whole.id}, otherScanId: ${id}) { app { partial } } }`)).app;
      const links = async () =>
        (
          await call(`{ ngAsset(assetId: ${whole.assetId}) { backendLinks { host historyStatus } } }`)
        ).backendLinks.filter(({ historyStatus }) => historyStatus !== 'REMOVED');

      const damaged = await upload('2', [], { app: { unread: 'classes.dex is damaged.' } });
      expect(await compared(damaged)).toEqual({ partial: true });
      expect(await links()).toMatchObject([{ host: 'api.notes.test' }]);

      expect(await compared(await upload('3', []))).toEqual({ partial: false });
      expect(await links()).toEqual([]);
    });

    test('findings in libraries stand apart, and a false positive fails no MASVS control', async () => {
      const { id } = await upload('1', [
        { checkId: DEBUG, item: 'a', library: 'OkHttp' },
        { checkId: DEBUG },
      ]);
      const read = () =>
        call(`{ scan(scanId: ${id}) { vulnerabilityGroups { count libraryCount libraries }
          theirs: vulnerabilities(inLibrary: true) { vulnerabilities { id library } }
          own: vulnerabilities(inLibrary: false) { vulnerabilities { id library } }
          masvs { controls { status } } } }`);
      const failed = ({ masvs }) =>
        masvs.flatMap(({ controls }) => controls).filter(({ status }) => status === 'FAILED').length;
      const scan = await read();
      expect(scan.vulnerabilityGroups).toEqual([{ count: 2, libraryCount: 1, libraries: ['OkHttp'] }]);
      const findings = [...scan.theirs.vulnerabilities, ...scan.own.vulnerabilities];
      expect(findings.map(({ library }) => library)).toEqual(['OkHttp', null]);
      expect(failed(scan)).toBeGreaterThan(0);

      for (const finding of findings)
        await call(`mutation { triageVulnerability(vulnerabilityId: ${finding.id},
          triage: { status: FALSE_POSITIVE, reason: "Test build" }) { vulnerability { id } } }`);
      expect(failed(await read())).toBe(0);
    });
  });
}

import { beforeEach, expect, test } from 'vitest';
import { tendMonitors } from '@/server/areas/monitoring/clock';
import { filterOf, setRole, tagAssets } from '../../support/server/automation';
import { addAssets, addOwner } from '../../support/server/inventory';
import { hostResult, landResults } from '../../support/server/results';
import { replying, serve } from '../../support/web-servers';
import { deskOf, inDays, newDesk } from '../tickets/desk';

export default function monitorTests(server, mailbox) {
  let desk, admin;
  beforeEach(async () => {
    desk = await newDesk(server);
    admin = desk.client;
  });

  const DAILY = { intervalMinutes: 1440 };
  const HOUR_MS = 3_600_000;

  const addMonitor = async (client, monitor) =>
    (
      await client.call(
        'mutation ($monitor: MonitorInput!) { createMonitor(monitor: $monitor) { monitor { id } } }',
        {
          monitor: { name: 'Shop', schedule: DAILY, ...monitor },
        },
      )
    ).monitor.id;

  const change = (verb, id) => admin.call(`mutation { ${verb}Monitor(monitorId: ${id}) { __typename } }`);

  const nextRuns = async (id) =>
    (await admin.call(`{ monitor(monitorId: ${id}) { schedule { nextRuns } } }`)).schedule.nextRuns.map(
      Date.parse,
    );

  /** Newest first. */
  async function runsOf(id) {
    await server.idle();
    const query = `{ monitorRuns(monitorId: ${id}) { runs { id trigger endTime problem tally { total scanned failed skipped } } } }`;
    return (await admin.call(query)).runs;
  }

  const targetsOf = async (run) =>
    (await admin.call(`{ monitorTargets(runId: ${run.id}) { targets { name state reason changes } } }`))
      .targets;

  const missRuns = (days) =>
    desk
      .rewrite('monitor')
      .set({ nextRunTime: inDays(-days) })
      .execute();

  const addNodes = (...names) =>
    addAssets(
      admin,
      names.map((text) => ({ text, type: 'org' })),
    );

  test('a monitor rescans a site, and tells only what changed', async () => {
    let answer = replying();
    const site = await serve((request, response) => answer(request, response));
    await admin.scanUrls(site.url);
    const id = await addMonitor(admin, { assetIds: await addAssets(admin, ['127.0.0.1']) });
    await expect(change('run', id)).rejects.toThrow('running already');
    expect(await runsOf(id)).toMatchObject([{ trigger: 'SCHEDULE', tally: { total: 1, scanned: 1 } }]);
    expect(await desk.news()).toEqual([]);
    expect(mailbox.messagesTo(admin.email)).toEqual([]);

    const newsAfter = async (next) => {
      answer = next;
      await change('run', id);
      return desk.news();
    };
    const [worse, ...more] = await newsAfter(replying({ headers: { 'set-cookie': 'session=1' } }));
    expect(worse).toMatch(/^Monitor "Shop"\. 127\.0\.0\.1: \d new findings?\.$/);
    expect(more).toEqual([]);
    expect(mailbox.messagesTo(admin.email)).toMatchObject([
      { text: `${worse}\n\n${server.url}/scan/monitoring/${id}\n` },
    ]);

    const down = (request) => request.socket.destroy();
    expect(await newsAfter(down)).toEqual([expect.stringContaining('its scan fails')]);
    expect(await newsAfter(down)).toEqual([]);
    expect(await newsAfter(replying())).toEqual([
      expect.stringMatching(/works again; \d findings? fixed\.$/),
    ]);
  });

  test('runs missed during downtime happen once, and those in a pause not at all', async () => {
    const id = await addMonitor(admin, { assetIds: await addNodes('Acme') });
    await missRuns(3.5);
    await Promise.all([tendMonitors.run(server.platform), tendMonitors.run(server.platform)]);
    await tendMonitors.run(server.platform);
    expect(await runsOf(id)).toMatchObject([{ trigger: 'LATE' }, { trigger: 'SCHEDULE' }]);
    const hoursAhead = async () =>
      (await nextRuns(id)).map((time) => Math.round((time - Date.now()) / HOUR_MS));
    expect(await hoursAhead()).toEqual([12, 36, 60, 84, 108]);

    await change('pause', id);
    expect(await nextRuns(id)).toEqual([]);
    await missRuns(1.75);
    await tendMonitors.run(server.platform);
    await change('resume', id);
    await tendMonitors.run(server.platform);
    expect(await runsOf(id)).toHaveLength(2);
    expect((await hoursAhead())[0]).toBe(6);

    const schedule = { cron: '0 3 * * *', timeZone: 'Asia/Tokyo' };
    await admin.call(
      `mutation ($monitor: MonitorInput!) { updateMonitor(monitorId: ${id}, monitor: $monitor) { __typename } }`,
      {
        monitor: { name: 'Nightly', schedule, assetIds: await addNodes('Acme') },
      },
    );
    expect((await nextRuns(id)).map((time) => new Date(time).getUTCHours())).toEqual([18, 18, 18, 18, 18]);
    await change('delete', id);
    await expect(nextRuns(id)).rejects.toThrow('Monitor not found');
  });

  test('a saved search is evaluated at each run, with the rights that its author has then', async () => {
    const user = await admin.invite('User');
    const [acme, initech] = await addNodes('Acme', 'Initech');
    await tagAssets(admin, [acme], 'watch');
    const { rule } = await user.call(
      'mutation ($rule: RuleInput!) { createRule(rule: $rule) { rule { id } } }',
      {
        rule: { name: 'Watched', context: 'AssetsSearch', filter: filterOf(['tag:watch']) },
      },
    );
    const savedSearchId = rule.id;
    await expect(addMonitor(admin, { savedSearchId })).rejects.toThrow('your own or a shared one');
    await expect(addMonitor(user, { savedSearchId, assetIds: [acme] })).rejects.toThrow('either assets or');
    await expect(addMonitor(user, {})).rejects.toThrow('either assets or');
    const id = await addMonitor(user, { savedSearchId });
    await expect(user.call(`mutation { deleteRule(ruleId: ${savedSearchId}) { result } }`)).rejects.toThrow(
      'The monitor "Shop" uses this search',
    );

    await tagAssets(admin, [initech], 'watch');
    await change('run', id);
    const [second, first] = await runsOf(id);
    expect(await targetsOf(first)).toEqual([
      {
        name: 'Acme',
        state: 'SKIPPED',
        reason: 'Only apps, domains and addresses can be scanned.',
        changes: [],
      },
    ]);
    expect(await targetsOf(second)).toMatchObject([{ name: 'Acme' }, { name: 'Initech' }]);

    await setRole(admin, user, 'Reader');
    await change('run', id);
    await change('run', id);
    expect((await runsOf(id))[0]).toMatchObject({
      problem: expect.stringContaining('may no longer'),
      tally: { total: 0 },
    });
    expect(await deskOf(server, user).news()).toEqual([expect.stringContaining('may no longer start scans')]);
  });

  test('a member who is limited to some owners cannot be chosen to hear of it', async () => {
    await landResults(server, admin, [hostResult('127.0.0.1')]);
    const { assets } = await admin.call('{ ngAssets { assets { id } } }');
    const user = await admin.invite('User');
    await setRole(admin, user, 'User', [await addOwner(admin, { name: 'Shop team' })]);
    await expect(
      addMonitor(admin, { assetIds: [assets[0].id], recipientIds: [user.userId] }),
    ).rejects.toThrow('the scans of all owners');
  });

  test('a run queues four scans at a time, and a pause starts no more', async () => {
    const hosts = [1, 2, 3, 4, 5, 6].map((n) => `127.0.0.${n}`);
    const silentSites = await Promise.all(hosts.map((host) => serve(() => {}, { host })));
    const results = hosts.map((host) => hostResult(host));
    await landResults(server, admin, results, { urls: silentSites.map(({ url }) => url) });
    const id = await addMonitor(admin, { assetIds: await addAssets(admin, hosts) });
    const { lastRun } = await admin.call(`{ monitor(monitorId: ${id}) { lastRun { id } } }`);
    const targets = async () =>
      (await admin.call(`{ monitorTargets(runId: ${lastRun.id}) { targets { state scanId } } }`)).targets;
    const states = async () => (await targets()).map(({ state }) => state).sort();
    const stop = ({ scanId }) => admin.call(`mutation { stopScan(scanId: ${scanId}) { scan { id } } }`);
    const scanning = Array(4).fill('SCANNING');
    expect(await states()).toEqual([...scanning, 'WAITING', 'WAITING']);
    await stop((await targets())[0]);
    await tendMonitors.run(server.platform);
    expect(await states()).toEqual([...scanning, 'STOPPED', 'WAITING']);
    await change('pause', id);
    for (const target of await targets()) if (target.scanId) await stop(target);
    await tendMonitors.run(server.platform);
    expect(await runsOf(id)).toMatchObject([{ endTime: expect.any(String), tally: { skipped: 6 } }]);
    expect(silentSites.at(-1).seen.connections).toBe(0);
  });
}

import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { defineDelivery } from '@/server/areas/integrations/delivery-kind';
import { pruneLog } from '@/server/areas/integrations/log-store';
import { queueDeliveries } from '@/server/areas/integrations/queue';
import { resumeStranded } from '@/server/areas/integrations/send-job';
import { createIntegration, secretOf, updateIntegration } from '@/server/areas/integrations/service';
import { sendAllDeliveries } from '../../support/vendors/deliveries';
import { FAULTS, startFakeVendor } from '../../support/vendors/fake-vendor';
import { inDays } from '../tickets/desk';

const TOKEN = 'right-token';

const createItem = defineDelivery<string>({
  name: 'test.create',
  async send({ context, integration, vendors, mayHaveArrived }, name) {
    const headers = { authorization: `Bearer ${secretOf(context, integration)}` };
    const client = vendors.client({
      name: 'Acme',
      baseUrl: integration.address,
      headers,
      reasonOf: ({ text }) => text,
    });
    if (mayHaveArrived && (await client.send({ path: `/items/${name}`, accept: [404] })).status === 200)
      return { detail: 'Found.' };
    await client.send({ method: 'POST', path: '/items', body: { name } });
    return { detail: 'Created.' };
  },
});

export default function queueCases(server) {
  let fake, items, admin, id;

  beforeAll(async () => {
    fake = await startFakeVendor({
      admit: ({ headers }) =>
        headers.authorization === `Bearer ${TOKEN}`
          ? undefined
          : [401, `No such token: ${headers.authorization}`],
      routes: {
        'POST /items': ({ body }) => [items.push(body.name) && 201, {}],
        'GET /items/:name': ({ params }) => [items.includes(params.name) ? 200 : 404, {}],
      },
    });
    admin = await server.register();
  });
  afterAll(() => fake.close());
  beforeEach(async () => {
    items = [];
    fake.reset();
    const input = { name: 'Acme', address: fake.url, secret: TOKEN, settings: {} };
    ({ id } = await createIntegration(server.contextOf(admin), 'JIRA', input));
    return () => rewrite('integration').set({ enabled: false }).execute();
  });

  const queue = (names, more = () => ({})) =>
    queueDeliveries(
      server.contextOf(admin),
      id,
      createItem,
      names.map((name) => ({ data: name, title: name, ...more(name) })),
    );
  const sendAll = (options) => sendAllDeliveries(server, admin, options);
  const change = (input) => updateIntegration(server.contextOf(admin), id, 'JIRA', input);
  const rewrite = (table) =>
    server.platform.db.updateTable(table).where(table === 'delivery' ? 'integrationId' : 'id', '=', id);
  const log = async (fields, filter = '') =>
    (
      await admin.call(
        `{ deliveries(integrationId: ${id}, numberElements: -1 ${filter}) { deliveries { ${fields} } } }`,
      )
    ).deliveries.toReversed();
  const health = async (fields) =>
    (await admin.call(`{ integrations { id ${fields} } }`)).find((one) => one.id === id);
  const setEnabled = (enabled) =>
    admin.call(
      `mutation { setIntegrationEnabled(integrationId: ${id}, enabled: ${enabled}) { integration { state } } }`,
    );

  /** The alerts raised from now on, which are kept out of the test's output. */
  function watchAlerts(onTestFinished) {
    const { platform } = server;
    const {
      onAlert,
      log: { level },
    } = platform;
    const raised = [];
    platform.onAlert = (alert) => raised.push(alert);
    platform.log.level = 'silent';
    onTestFinished(() => void Object.assign(Object.assign(platform, { onAlert }).log, { level }));
    return raised;
  }

  test('through a vendor that fails one call in five, nothing is lost or doubled, and subjects keep their order', async () => {
    const names = Array.from({ length: 48 }, (_, index) => `${index % 12}-${Math.floor(index / 12)}`);
    fake.failOneIn(5, [FAULTS.dropAfterEffect, FAULTS.unavailable, FAULTS.errorAfterEffect, FAULTS.drop]);
    await queue(names, (name) => ({ subject: name.split('-')[0] }));
    await sendAll();
    const bySubject = (list) => list.toSorted((a, b) => parseInt(a) - parseInt(b));
    expect(bySubject(items)).toEqual(bySubject(names));
    expect(new Set((await log('answer')).map(({ answer }) => answer))).toEqual(
      new Set(['Created.', 'Found.']),
    );
    expect(await health('state pendingCount failedCount')).toMatchObject({
      state: 'WORKING',
      pendingCount: 0,
      failedCount: 0,
    });
  });

  test('a server that stops between "sent" and "recorded" creates nothing twice', async () => {
    const arrived = new Promise((resolve) =>
      fake.failNext({ afterEffect: true, until: () => new Promise(resolve) }),
    );
    await queue(['a']);
    await arrived;
    await server.restart({ port: Number(new URL(server.url).port) });
    await sendAll();
    expect(items).toEqual(['a']);
    expect(await log('state attempts answer')).toEqual([
      { state: 'DELIVERED', attempts: 2, answer: 'Found.' },
    ]);
  });

  test('a paused integration keeps its deliveries, and those of one key collapse', async () => {
    expect((await setEnabled(false)).integration.state).toBe('PAUSED');
    await queue(['old', 'other'], (key) => ({ key }));
    await queue(['newer', 'newest'], () => ({ key: 'old' }));
    expect(await log('title nextTryTime')).toEqual([
      { title: 'newest', nextTryTime: null },
      { title: 'other', nextTryTime: null },
    ]);
    await expect(admin.call(`mutation { retryDeliveries(integrationId: ${id}) { count } }`)).rejects.toThrow(
      'Acme is paused',
    );
    await setEnabled(true);
    await sendAll();
    expect(items.toSorted()).toEqual(['newest', 'other']);
  });

  test('Retry-After holds back the whole integration, and spends no try', async () => {
    fake.failNext({ reply: [429, 'Slow down', { 'retry-after': '600' }] });
    await queue(['a']);
    await expect.poll(() => health('state')).toMatchObject({ state: 'RETRYING' });
    await queue(['b']);
    const due = await log('nextTryTime');
    expect(due.map(({ nextTryTime }) => Math.round((new Date(nextTryTime) - Date.now()) / 60_000))).toEqual([
      10, 10,
    ]);
    expect(fake.requests).toHaveLength(1);
    expect(await rewrite('delivery').set({ path: null }).returning('failures').execute()).toEqual([
      { failures: 0 },
      { failures: 0 },
    ]);
    await sendAll();
    expect(items.toSorted()).toEqual(['a', 'b']);
  });

  test('wrong credentials stop a backlog, alert once, and lose nothing', async ({ onTestFinished }) => {
    const raised = watchAlerts(onTestFinished);
    await change({ secret: 'wrong-token' });
    await queue(Array.from({ length: 12 }, (_, index) => `n${index}`));
    await expect.poll(async () => (await log('answer')).filter(({ answer }) => answer).length).toBe(6);
    const lastError = 'Acme did not accept the credentials (401). No such token: Bearer …';
    expect(await health('state lastError pendingCount heldUntil')).toEqual({
      id,
      state: 'FAILING',
      lastError,
      pendingCount: 12,
      heldUntil: expect.any(String),
    });
    expect(raised.map(({ description }) => description)).toEqual([
      "An organisation's Jira integration is failing.",
    ]);
    const { notifications } = await admin.call('{ notifications { notifications { message } } }');
    expect(notifications).toEqual([{ message: `The Jira integration "Acme" is failing. ${lastError}` }]);

    await expect(change({ address: 'http://127.0.0.1:1' })).rejects.toThrow('enter the credentials again');
    await change({ secret: TOKEN });
    await expect.poll(() => items.length).toBe(12);
    await sendAll();
    expect(await health('state lastError')).toMatchObject({ state: 'WORKING', lastError });
  });

  test('a refused delivery fails alone, and can be found, retried and dismissed', async ({
    onTestFinished,
  }) => {
    const raised = watchAlerts(onTestFinished);
    fake.failNext({ reply: [400, 'Field "team" is required'] }, { times: 3 });
    await queue(['a', 'b', 'c', 'd'], () => ({ subject: 'one' }));
    await sendAll();
    const failed = await log('id title answer', 'states: [FAILED], search: "TEAM"');
    expect(failed.map(({ title }) => title)).toEqual(['a', 'b', 'c']);
    expect(failed[0].answer).toBe('Acme refused the request (400). Field "team" is required');
    expect(raised).toHaveLength(1);

    const retry = `mutation { retryDelivery(deliveryId: ${failed[1].id}) { delivery { state } } }`;
    await admin.call(retry);
    await sendAll();
    await expect(admin.call(retry)).rejects.toThrow('delivered already');
    const dismiss = (line) => admin.call(`mutation { dismissDelivery(deliveryId: ${line.id}) { result } }`);
    await expect(dismiss(failed[1])).rejects.toThrow('Only a delivery that has failed');
    await dismiss(failed[0]);
    expect(await log('title', 'states: [FAILED]')).toEqual([{ title: 'c' }]);
    expect(await health('failedCount')).toMatchObject({ failedCount: 1 });
    expect(await admin.call(`mutation { retryDeliveries(integrationId: ${id}) { count } }`)).toEqual({
      count: 1,
    });
    await sendAll();
    expect(items).toEqual(['d', 'b', 'c']);
  });

  test('an outage counts as failing after a minute, and a delivery gives up after its last try', async ({
    onTestFinished,
  }) => {
    const raised = watchAlerts(onTestFinished);
    fake.failNext(FAULTS.unavailable, { times: 99 });
    await queue(['a'], () => ({ delaySeconds: 60 }));
    await rewrite('delivery').set({ failures: 34 }).execute();
    await rewrite('integration')
      .set({ streak: 20, streakTime: inDays(-1) })
      .execute();
    await sendAll({ delayed: true });
    expect(await log('state attempts')).toEqual([{ state: 'FAILED', attempts: 2 }]);
    expect(await health('state heldUntil')).toMatchObject({
      state: 'FAILING',
      heldUntil: expect.any(String),
    });
    expect(raised).toHaveLength(1);
  });

  test('deliveries whose job is gone are picked up, and the log is pruned by age', async () => {
    const row = (title, state, days) => ({
      ...{ organisationId: admin.organisationId, integrationId: id, kind: createItem.name },
      ...{ title, state, data: `"${title}"`, tryTime: inDays(-days) },
    });
    const rows = [
      row('gone', 'DELIVERED', 31),
      row('kept', 'FAILED', 89),
      row('old', 'FAILED', 91),
      row('left', 'PENDING', 99),
    ];
    await server.platform.db.insertInto('delivery').values(rows).execute();
    await pruneLog(server.platform);
    expect(await log('title')).toEqual([{ title: 'kept' }, { title: 'left' }]);
    await resumeStranded.run(server.platform);
    await expect.poll(() => items).toEqual(['left']);
  });
}

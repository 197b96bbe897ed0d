import { createHmac } from 'node:crypto';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { tellHeldNews } from '@/server/areas/rules/news';
import { warnOfDeadlines } from '@/server/areas/tickets/deadline-job';
import { readSecretKey, admitSecretKey } from '@/server/secrets';
import { addRule, filterOf, ruleOf, setRole, tagAssets } from '../../support/server/automation';
import { addAssets, addOwner, assetKeys, importAssets } from '../../support/server/inventory';
import { startMailbox } from '../../support/server/mailbox';
import { useServer } from '../../support/server/server';
import { replying, serve } from '../../support/web-servers';
import { inDays, newDesk } from '../tickets/desk';
import monitorTests from './monitors.cases';
import storeTests from './stores.cases';

const mailbox = await startMailbox();
afterAll(mailbox.close);
const server = useServer({ smtpUrl: mailbox.url, allowPrivate: ['127.0.0.0/29'] });
describe('monitors', () => monitorTests(server, mailbox));
describe('app stores', () => storeTests(server));

let desk, admin;
beforeEach(async () => {
  desk = await newDesk(server);
  admin = desk.client;
});

const SECRET = 'a secret of some length';
const UPDATE =
  'mutation ($id: Int!, $rule: RuleInput!) { updateRule(ruleId: $id, rule: $rule) { rule { id } } }';

const setActive = (id, active) =>
  admin.call(`mutation { setRuleActive(ruleId: ${id}, active: ${active}) { rule { id } } }`);

async function execute(client, args) {
  const { job } = await client.call(
    'mutation ($ruleId: Int, $rule: RuleInput) { executeRule(ruleId: $ruleId, rule: $rule) { job { id } } }',
    args,
  );
  return client.jobEnd(job.id);
}

/** Oldest first. */
async function logOf(id) {
  await server.idle();
  const { runs } = await admin.call(`{ ruleRuns(ruleId: ${id}) { runs {
    trigger recordCount records { label } done problems deliveries { state attempts answer } } } }`);
  return runs.reverse();
}

async function tagged(name) {
  await server.idle();
  return assetKeys(admin, { tagKeys: [name] });
}

/** Answers with each of the replies in turn, and then with 204. */
async function receiver(replies = [], options) {
  const posts = [];
  const served = await serve(async (request, response) => {
    posts.push({ headers: request.headers, body: await text(request) });
    replying(replies.shift() ?? { status: 204 })(request, response);
  }, options);
  return { ...served, posts };
}

test('an inventory rule acts once on what starts to match, and on demand on all that match', async () => {
  const ownerId = await addOwner(admin, { name: 'Web' });
  const [old] = await addAssets(admin, ['old.shop.test', 'other.test']);
  const preview =
    'query ($filter: RuleFilterInput!) { previewRule(context: "Inventory", filter: $filter) { records { label } } }';
  expect(await admin.call(preview, { filter: filterOf(['search:shop']) })).toEqual({
    records: [{ label: 'old.shop.test' }],
  });
  await server.idle();
  const id = await addRule(admin, 'inventory', ['search:shop'], {
    set_owner: { ownerId },
    add_tags: { tags: 'shop|tier:1' },
    remove_tags: { tags: 'new' },
  });
  const added = await addAssets(admin, ['new.shop.test', 'unrelated.test'], 'tags: [{ name: "new" }]');
  expect(await tagged('shop')).toEqual(['new.shop.test']);
  expect(await tagged('new')).toEqual(['unrelated.test']);
  expect(await assetKeys(admin, { ownerIds: [ownerId], tagValues: ['1'] })).toEqual(['new.shop.test']);

  await tagAssets(admin, added, 'by-hand');
  expect(await tagged('shop'), 'a later edit by a person stands').toEqual([]);
  await setActive(id, false);
  await tagAssets(admin, [old], 'touched');
  expect(await tagged('shop')).toEqual([]);

  await importAssets(admin, ['asset', ...Array.from({ length: 500 }, (_, n) => `${n}.shop.test`)].join('\n'));
  await execute(admin, { ruleId: id });
  expect(await tagged('shop')).toHaveLength(502);
  const [onChange, onDemand, ...others] = await logOf(id);
  expect(onChange).toMatchObject({ trigger: 'CHANGE', records: [{ label: 'new.shop.test' }], problems: [] });
  expect(onDemand).toMatchObject({
    trigger: 'MANUAL',
    recordCount: 502,
    done: ['Set the owner of 502 assets.', 'Tagged 502 assets.', 'Removed tags from 502 assets.'],
  });
  expect(others).toEqual([]);

  await execute(admin, { rule: ruleOf('Inventory', ['asset:other.test'], { add_tags: { tags: 'once' } }) });
  expect(await tagged('once')).toEqual(['other.test']);
  expect((await admin.call('{ rules(automation: true) { rules { id } } }')).rules).toEqual([{ id }]);
});

test('a remediation rule triages tickets, and tells people at most once a minute', async () => {
  const dev = await desk.invite('User');
  const id = await addRule(admin, 'Remediation', ['risk:HIGH', 'status:OPEN'], {
    set_priority: { priority: 'p0' },
    set_assignee: { email: dev.email },
    add_tags: { tags: 'urgent' },
    notify: { members: admin.email, message: 'Look today.' },
    send_email: { to: 'soc@example.test' },
  });
  await addRule(admin, 'Remediation', ['risk:LOW'], {
    set_status: { status: 'EXCEPTION', reason: 'Accepted' },
  });
  await addRule(admin, 'Remediation', ['slo:false'], { add_tags: { tags: 'late' } });
  await desk.scan([{ title: '<b>Weak</b> login' }, { checkId: 'minor', risk: 'LOW' }]);
  expect(await desk.news()).toEqual(['Rule "Test" matched 1 ticket: ACME-1 <b>Weak</b> login. Look today.']);
  expect(await desk.list('status priority assignedUser { email } tags { name }')).toEqual([
    { status: 'OPEN', priority: 'P0', assignedUser: { email: dev.email }, tags: [{ name: 'urgent' }] },
    { status: 'EXCEPTION', priority: 'P3', assignedUser: null, tags: [] },
  ]);
  expect(await dev.news()).toEqual([expect.stringContaining('ACME-1')]);
  const { edits } = await desk.ticket('ACME-1', 'edits { ruleName }');
  expect(edits.map(({ ruleName }) => ruleName)).toEqual([null, 'Test', 'Test', 'Test']);
  expect(mailbox.messagesTo('soc@example.test')).toMatchObject([
    {
      html: false,
      text: expect.stringContaining(`<b>Weak</b> login\n${server.url}/remediation/tickets/ACME-1`),
    },
  ]);

  for (const host of ['a.test', 'b.test']) await desk.scan([{}], { host });
  expect(await desk.news()).toEqual([]);
  await desk
    .rewrite('rule')
    .set({ toldTime: inDays(-1) })
    .execute();
  await tellHeldNews.run(server.platform);
  expect(await desk.news()).toEqual([expect.stringContaining('matched 2 tickets')]);
  expect(mailbox.messagesTo('soc@example.test').map(({ subject }) => subject)).toEqual([
    '[Glacis] Rule "Test" matched 1 ticket',
    '[Glacis] Rule "Test" matched 2 tickets',
  ]);
  expect(await logOf(id)).toHaveLength(3);

  await desk
    .rewrite('ticket')
    .set({ customDueDate: inDays(-1) })
    .where('key', '=', 'ACME-1')
    .execute();
  await warnOfDeadlines.run(server.platform);
  await server.idle();
  expect(await desk.keys({ tagNames: ['late'] })).toEqual(['ACME-1']);
});

test('rules cannot set each other off for ever', async () => {
  const swap = (from, to) =>
    addRule(admin, 'Inventory', [`tag:${from}`], { add_tags: { tags: to }, remove_tags: { tags: from } });
  const ids = await addAssets(admin, ['shop.test']);
  await server.idle();
  const pair = [await swap('pong', 'ping'), await swap('ping', 'pong')];
  await tagAssets(admin, ids, 'ping');
  for (const id of pair) {
    const acted = (await logOf(id)).filter(({ recordCount }) => recordCount > 0);
    expect(acted).toMatchObject([{ recordCount: 1 }]);
  }

  const chain = [];
  for (let step = 7; step > 0; step--)
    chain[step] = await addRule(admin, 'Inventory', [`tag:step${step}`], {
      add_tags: { tags: `step${step + 1}` },
    });
  await tagAssets(admin, ids, 'step1');
  expect(await tagged('step6')).toEqual(['shop.test']);
  expect(await tagged('step7')).toEqual([]);
  expect(await logOf(chain[6])).toMatchObject([
    { recordCount: 0, problems: ['It did not act, since 5 rules had already set each other off.'] },
  ]);
  expect(await desk.news()).toContainEqual(expect.stringContaining('5 rules had already'));
});

test('a rule starts scans, and does not answer its own', async () => {
  const site = await serve(replying());
  await admin.scanUrls(`${site.url}cart`);
  const [host] = await addAssets(admin, ['127.0.0.1']);
  const scans = async () => (await admin.call('{ scans { scans { title progress } } }')).scans;
  const [node] = await addAssets(admin, [{ text: 'Acme', type: 'org' }]);
  await server.idle();
  const id = await addRule(admin, 'Inventory', ['tag:scan'], { start_scan: {} });
  await tagAssets(admin, [host, node], 'scan');
  expect(await logOf(id)).toMatchObject([
    {
      done: ['Started scans for 1 asset.'],
      problems: ['Start a scan: Acme was not scanned. Only apps, domains and addresses can be scanned.'],
    },
  ]);
  expect(await scans()).toMatchObject([{ title: '127.0.0.1 (Test)', progress: 'done' }, {}]);
  expect(site.seen.requests.filter(({ url }) => url === '/cart').length).toBeGreaterThan(1);

  // The fix does not hold, so each scan reopens the ticket that the rule marked as fixed.
  const optimist = await addRule(admin, 'Remediation', ['search:ACME-1', '!status:FIXED'], {
    set_status: { status: 'FIXED' },
    start_scan: {},
  });
  await desk.edit('ACME-1', { priority: 'P0' });
  expect(await logOf(optimist)).toMatchObject([
    { done: ['Set the status of 1 ticket.', 'Started scans for 1 ticket.'] },
    { problems: [expect.stringContaining('a change that it had caused itself')] },
  ]);
  expect(await desk.status('ACME-1')).toBe('REOPEN');
  expect(await scans()).toHaveLength(3);
});

test('a rule does no more than its author may, then or later', async () => {
  const [user, reader, auditor] = [
    await admin.invite('User'),
    await admin.invite('Reader'),
    await admin.invite('AttackSurfaceAuditor'),
  ];
  const tagging = { add_tags: { tags: 'seen' } };
  const [web, bank] = [await addOwner(admin, { name: 'Web' }), await addOwner(admin, { name: 'Bank' })];
  await setRole(admin, auditor, 'AttackSurfaceAuditor', [web]);
  for (const [client, ...rule] of [
    [reader, 'Inventory', [], tagging],
    [auditor, 'Remediation', [], tagging],
    [auditor, 'Inventory', [], { start_scan: {} }],
  ])
    await expect(addRule(client, ...rule)).rejects.toThrow(/role/);
  await expect(addRule(auditor, 'Inventory', [], { set_owner: { ownerId: bank } })).rejects.toThrow(
    'not a choice',
  );
  await expect(addRule(admin, 'Inventory', [], { notify: { members: auditor.email } })).rejects.toThrow(
    'may not see all assets',
  );

  const limited = await addRule(auditor, 'Inventory', [], tagging);
  await addAssets(admin, ['web.test'], `ownerId: ${web}`);
  await addAssets(admin, ['bank.test'], `ownerId: ${bank}`);
  await server.idle();
  await execute(admin, { ruleId: limited });
  expect(await tagged('seen')).toEqual(['web.test']);
  await expect(execute(user, { ruleId: limited })).rejects.toThrow('Only its author or an admin');
  await expect(execute(await server.register(), { ruleId: limited })).rejects.toThrow('Rule not found');

  await desk.setPolicy({ approvalRating: 'HIGH' });
  const dismissal = [
    'Remediation',
    ['risk:HIGH'],
    { set_status: { status: 'FALSE_POSITIVE', reason: 'Noise' } },
  ];
  const id = await addRule(user, ...dismissal);
  expect(await auditor.call('{ rules { rules { id } } }')).toEqual({ rules: [{ id: limited }] });
  await desk.scan([{}]);
  expect(await desk.news()).toEqual([expect.stringContaining(`${user.email} asks for approval`)]);
  expect(await desk.status('ACME-1')).toBe('OPEN');

  await setRole(admin, user, 'Reader');
  for (const host of ['a.test', 'b.test']) await desk.scan([{}], { host });
  expect(await desk.news()).toEqual([expect.stringContaining('Its author may no longer edit tickets')]);
  expect((await execute(admin, { ruleId: id })).status).toBe('FAILURE');
  await admin.call(UPDATE, { id, rule: ruleOf(...dismissal) });
  expect(await admin.call(`{ rule(ruleId: ${id}) { author { email } } }`)).toEqual({
    author: { email: admin.email },
  });
});

test('a run on demand fails if an action is refused, and the other actions go ahead', async () => {
  await addAssets(admin, [{ text: 'Acme', type: 'org' }]);
  const rule = ruleOf('Inventory', [], { start_scan: {}, add_tags: { tags: 'seen' } });
  expect(await execute(admin, { rule })).toMatchObject({
    status: 'FAILURE',
    error: 'Start a scan: Acme was not scanned. Only apps, domains and addresses can be scanned.',
  });
  expect(await tagged('seen')).toHaveLength(1);
});

test('a rule reaches the owners below those that its author was granted', async () => {
  const auditor = await admin.invite('AttackSurfaceAuditor');
  const web = await addOwner(admin, { name: 'Web' });
  const shop = await addOwner(admin, { name: 'Shop', parentId: web });
  await setRole(admin, auditor, 'AttackSurfaceAuditor', [web]);
  await addRule(auditor, 'Inventory', [], { add_tags: { tags: 'seen' } });
  await addAssets(admin, ['shop.test'], `ownerId: ${shop}`);
  await addAssets(admin, ['unowned.test']);
  expect(await tagged('seen')).toEqual(['shop.test']);
});

test('a rule whose news cannot be told holds back no other', async () => {
  const telling = ['Inventory', [], { notify: { members: admin.email } }];
  const ids = [];
  for (let n = 0; n < 3; n++) ids.push(await addRule(admin, ...telling));
  for (const host of ['a.test', 'b.test']) {
    await addAssets(admin, [host]);
    await desk.news();
  }
  await desk
    .rewrite('rule')
    .set({ toldTime: inDays(-1) })
    .execute();
  const damaged = JSON.stringify([{ handler: 'unknown', kwargs: {} }]);
  await desk.rewrite('rule').set({ actions: damaged }).where('id', '=', ids[1]).execute();
  await tellHeldNews.run(server.platform);
  expect(await desk.news()).toEqual(Array(2).fill(expect.stringContaining('b.test')));
  await admin.call(`mutation { deleteRule(ruleId: ${ids[1]}) { __typename } }`);
});

test('a rule that could not do what it says is refused', async () => {
  const tags = { add_tags: { tags: 'a' } };
  for (const [message, ...rule] of [
    ['no filter named "colour"', 'Inventory', ['colour:red'], tags],
    ['cannot be filtered by "risk:severe"', 'Remediation', ['risk:severe'], tags],
    ['not a regular expression', 'Remediation', ['target:(shop'], tags],
    ['at least one action', 'Inventory', [], {}],
    ['does not work on assets', 'Inventory', [], { set_priority: { priority: 'P0' } }],
    ['not a choice for status', 'Remediation', [], { set_status: { status: 'FIXED_VERIFIED' } }],
    ['needs a reason', 'Remediation', [], { set_status: { status: 'EXCEPTION' } }],
    ['not a choice for assignee', 'Remediation', [], { set_assignee: { email: 'x@example.test' } }],
    ['Send an e-mail: ', 'Inventory', [], { send_email: { to: 'nobody' } }],
    ['Fill in "Signing secret"', 'Inventory', [], { call_webhook: { url: 'https://hook.test/' } }],
    ['Call a webhook: ', 'Inventory', [], { call_webhook: { url: 'ftp://hook.test/', secret: SECRET } }],
  ])
    await expect(addRule(admin, ...rule)).rejects.toThrow(message);
});

// Last, since it changes the server's key.
test('a webhook is signed, tried again and guarded, and its secret is never read back', async () => {
  const outside = await receiver([], { host: '127.0.0.9' });
  const hook = await receiver([
    { status: 503, headers: { 'retry-after': '1' } },
    { status: 204 },
    { status: 307, headers: { location: outside.url } },
  ]);
  const calling = (url, secret = '') => ['Inventory', [], { call_webhook: { url, secret } }];
  const id = await addRule(admin, ...calling(`${hook.url}token`, SECRET));
  const deliver = async () => {
    await execute(admin, { ruleId: id });
    return (await logOf(id)).at(-1).deliveries[0];
  };
  const [assetId] = await addAssets(admin, ['shop.test']);
  expect(await logOf(id)).toMatchObject([{ deliveries: [{ state: 'DELIVERED', attempts: 2 }] }]);
  const [first, { headers, body }] = hook.posts;
  expect(first).toMatchObject({ body, headers: { 'x-glacis-delivery': headers['x-glacis-delivery'] } });
  const signature = createHmac('sha256', SECRET).update(`${headers['x-glacis-timestamp']}.${body}`);
  expect(headers['x-glacis-signature']).toBe(`sha256=${signature.digest('hex')}`);
  expect(JSON.parse(body)).toMatchObject({
    rule: { id, name: 'Test', context: 'Inventory' },
    trigger: 'CHANGE',
    assets: [
      { id: assetId, type: 'domain', name: 'shop.test', url: `${server.url}/inventory/assets/${assetId}` },
    ],
  });

  const shown = async (client) =>
    (await client.call(`{ rule(ruleId: ${id}) { actions { kwargs { value } } } }`)).actions[0].kwargs;
  expect(await shown(admin)).toEqual([{ value: `${hook.url}token` }, { value: null }]);
  expect(await shown(await admin.invite('User'))).toEqual([{ value: `${hook.url}…` }, { value: null }]);
  for (const table of ['rule', 'job', 'audit']) {
    const rows = await server.platform.db.selectFrom(table).selectAll().execute();
    expect(JSON.stringify(rows)).not.toContain(SECRET);
  }

  expect(await deliver()).toEqual({ state: 'FAILED', attempts: 1, answer: 'The receiver answered 307.' });
  await admin.call(UPDATE, { id, rule: ruleOf(...calling(outside.url)) });
  expect(await deliver()).toMatchObject({
    state: 'FAILED',
    answer: expect.stringContaining('--allow-private'),
  });
  expect(outside.seen.connections).toBe(0);
  expect(await desk.news()).toEqual([expect.stringContaining('Its webhook was not delivered')]);

  await admin.call(UPDATE, { id, rule: ruleOf(...calling(hook.url)) });
  expect(await deliver()).toMatchObject({ state: 'DELIVERED' });
  const { config, db } = server.platform;
  const otherKey = { ...config, secretKeyFile: path.join(config.dataFolder, 'other.key') };
  const key = await readSecretKey(otherKey);
  await expect(admitSecretKey(otherKey, db, key)).rejects.toThrow('need another key');
  await admitSecretKey({ ...otherKey, replaceSecretKey: true }, db, key);
  server.platform.secretKey = key;
  expect(await deliver()).toMatchObject({
    state: 'FAILED',
    answer: expect.stringContaining('Enter it again'),
  });
  await admin.call(UPDATE, { id, rule: ruleOf(...calling(hook.url, SECRET)) });
  expect(await deliver()).toMatchObject({ state: 'DELIVERED' });
});

import { beforeEach, expect, test } from 'vitest';
import { carryOver } from '@/server/areas/tickets/carry-over';
import { warnOfDeadlines } from '@/server/areas/tickets/deadline-job';
import { fileAt } from '../../support/server/client';
import { useServer } from '../../support/server/server';
import { serve } from '../../support/web-servers';
import { inDays, newDesk } from './desk';

const server = useServer();
let admin;
beforeEach(async () => void (admin = await newDesk(server)));

const KEY = 'ACME-1';
const register = async () => (await admin.call('{ decisions { decisions { kind state } } }')).decisions;
const daysToFix = ({ openTime, dueDate }) =>
  dueDate && (Date.parse(dueDate) - Date.parse(openTime)) / 86_400_000;
const terms = async (key) => {
  const ticket = await admin.ticket(key, 'riskRating priority openTime dueDate');
  return [ticket.riskRating, ticket.priority, daysToFix(ticket)];
};

test('a custom rating or CVSS sets priority and deadline, and outlasts later scans', async () => {
  await admin.scan([{}]);
  const [{ id }] = await admin.findings(KEY);
  expect(await terms(KEY)).toEqual(['HIGH', 'P1', 30]);
  await admin.triage(id, { customCvss: 'cvss:3.1/av:n/ac:l/pr:n/ui:n/s:u/c:h/i:h/a:h' });
  await admin.scan([{ risk: 'LOW' }]);
  expect(await terms(KEY)).toEqual(['CRITICAL', 'P0', 7]);
  expect(await admin.findings(KEY, 'riskRating customCvssV3BaseScore')).toEqual([
    { riskRating: 'LOW', customCvssV3BaseScore: 9.8 },
  ]);
  await expect(admin.triage(id, { customCvss: '11' })).rejects.toThrow('from 0 to 10');
  await admin.triage(id, { customCvss: null, customRiskRating: null });
  expect(await terms(KEY)).toEqual(['LOW', 'P3', 120]);
});

test('an exception covers the findings of its day, warns, and ends', async () => {
  await admin.scan([{ path: '/a' }]);
  await admin.edit(KEY, { status: 'EXCEPTION', reason: 'Behind the VPN', exceptionEndTime: inDays(9) });
  await admin.scan([{ path: '/a' }]);
  expect(await admin.status(KEY)).toBe('EXCEPTION');
  await admin.scan([{ path: '/a' }, { path: '/b' }]);
  expect(await admin.status(KEY)).toBe('REOPEN');
  expect((await admin.call('{ scans { scans { dismissedCount } } }')).scans[0].dismissedCount).toBe(1);
  const { id } = (await admin.findings(KEY, 'id location')).find(({ location }) => location.endsWith('/b'));
  await admin.triage(id, { status: 'FALSE_POSITIVE', reason: 'A test page' });
  expect(await admin.status(KEY)).toBe('EXCEPTION');
  const bare = await admin.create({ title: 'No findings', status: 'EXCEPTION', reason: 'Next year' });
  await admin.news();

  await admin
    .rewrite('decision')
    .set({ createdTime: inDays(-30) })
    .execute();
  await warnOfDeadlines.run(server.platform);
  await warnOfDeadlines.run(server.platform);
  expect(await admin.news()).toEqual([`An exception ends soon on ${KEY}: Problem test-check`]);
  await admin.endExceptions();
  expect([await admin.status(KEY), await admin.status(bare)]).toEqual(['REOPEN', 'REOPEN']);
  expect(await register()).toEqual([
    { kind: 'FALSE_POSITIVE', state: 'ACTIVE' },
    { kind: 'EXCEPTION', state: 'EXPIRED' },
    { kind: 'EXCEPTION', state: 'EXPIRED' },
  ]);
});

test('above the chosen rating, a dismissal waits for a second person', async () => {
  const dev = await admin.invite('User');
  await admin.setPolicy({ approvalRating: 'HIGH' });
  await admin.scan([{ title: 'Weak login' }, { checkId: 'minor', risk: 'LOW' }]);
  await dev.edit('ACME-2', { status: 'FALSE_POSITIVE', reason: 'Harmless' });
  expect(await admin.status('ACME-2')).toBe('FALSE_POSITIVE');
  const [{ id }] = await admin.findings(KEY);
  await expect(dev.triage(id, { customRiskRating: 'LOW' })).rejects.toThrow('only an admin');

  async function request() {
    await dev.edit(KEY, { status: 'EXCEPTION', reason: 'Retired in May' });
    expect(await admin.news()).toEqual([
      `${dev.email} asks for approval to dismiss findings of ${KEY}: Weak login`,
    ]);
    expect(await admin.status(KEY)).toBe('OPEN');
    const [decision] = (await admin.ticket(KEY, 'decisions { id }')).decisions;
    return (one, args) =>
      one.call(`mutation { reviewDecision(decisionId: ${decision.id}, ${args}) { decision { state } } }`);
  }
  let review = await request();
  await expect(review(dev, 'approve: true')).rejects.toThrow('A second person');
  await expect(review(admin, 'approve: false')).rejects.toThrow('note is required');
  await review(admin, 'approve: false, note: "Too long"');
  await expect(review(admin, 'approve: true')).rejects.toThrow('no longer waiting');
  review = await request();
  await review(admin, 'approve: true');
  expect(await admin.status(KEY)).toBe('EXCEPTION');
  expect(await dev.news()).toEqual(
    ['rejected', 'approved'].map((verb) => `${admin.email} ${verb} your request on ${KEY}: Weak login`),
  );
  expect((await register()).map(({ state }) => state)).toEqual(['ACTIVE', 'ACTIVE', 'REJECTED']);
});

test('a ticket of an imported finding names the report that would verify it', async () => {
  await admin.scan([{}], { source: 'zap' });
  expect((await admin.ticket(KEY, 'verificationPlan { otherSteps needsImport }')).verificationPlan).toEqual({
    otherSteps: ['Import a new report from ZAP.'],
    needsImport: true,
  });
});

test('a finding entered by hand is verified only by a named retester with proof', async () => {
  await admin.scan([]);
  const [asset] = (await admin.call('{ ngAssets { assets { id } } }')).assets;
  await admin.call(`mutation { createVulnerability(vulnerability: { assetId: ${asset.id}, title: "Orders of others",
    riskRating: HIGH, cvss: "7,5", location: "/orders", recommendation: "Check the owner.",
    tags: [{ name: "pentest", value: "spring" }] }) { ticket { key } } }`);
  expect((await admin.ticket(KEY, 'tags { name value }')).tags).toEqual([
    { name: 'pentest', value: 'spring' },
  ]);
  const [{ id, ...finding }] = await admin.findings(KEY, 'id source cvssScore detail { recommendation }');
  expect(finding).toEqual({
    source: 'manual',
    cvssScore: 7.5,
    detail: { recommendation: 'Check the owner.' },
  });
  await admin.edit(KEY, { status: 'FIXED' });
  await admin.scan([], { examined: ['/', '/orders'] });
  await expect(admin.call(`mutation { verifyFix(ticketKey: "${KEY}") { scans { id } } }`)).rejects.toThrow(
    'Record a retest',
  );

  for (const [fixed, status] of [
    [false, 'REOPEN'],
    [true, 'FIXED_VERIFIED'],
  ]) {
    await admin.call(
      `mutation ($proof: Upload!) { retestVulnerability(vulnerabilityId: ${id}, retester: "Tester", fixed: ${fixed}, proof: $proof) { vulnerability { id } } }`,
      { proof: new File(['403'], 'retest.txt') },
    );
    expect(await admin.status(KEY)).toBe(status);
  }
  expect((await admin.log(KEY)).at(-1)).toBe('Verified by Tester.');
  const [proof] = (await admin.ticket(KEY, 'attachments { id }')).attachments;
  await expect(
    admin.call(`mutation { deleteAttachment(attachmentId: ${proof.id}) { message } }`),
  ).rejects.toThrow('proof of a retest');
});

test('Verify fix scans only the page, or the build, that the ticket needs', async () => {
  let fixed = false;
  const site = await serve((request, response) => {
    const safe = fixed || request.url === '/about';
    response
      .writeHead(200, { 'content-type': 'text/html', ...(safe && { 'x-content-type-options': 'nosniff' }) })
      .end('<p>Hello</p>');
  });
  await Promise.all([
    admin.client.scanUrls(`${site.url}users/17`, `${site.url}about`),
    admin.client.scanApp('tests/fixtures/android/shop-vulnerable.apk'),
  ]);
  const [page] = await admin.keys({ knowledgeBaseId: 'missing-nosniff' });
  const [app] = await admin.keys({ knowledgeBaseId: 'debuggable-app' });
  const verify = async (key, build) => {
    const { scans } = await admin.call(
      `mutation ($build: Upload) { verifyFix(ticketKey: "${key}", application: $build) { scans { id } } }`,
      { build },
    );
    const { error } = await admin.client.scanEnd(scans[0].id);
    return error ?? admin.status(key);
  };
  await expect(verify(app)).rejects.toThrow('Upload the new build of com.example.shop');
  const other = await fileAt('tests/fixtures/android/vault.apk');
  expect(await verify(app, other)).toContain('not of com.example.shop, so nothing was saved');
  fixed = true;
  site.seen.requests.length = 0;
  const build = await fileAt('tests/fixtures/android/shop-fixed.apk');
  expect(await Promise.all([verify(page), verify(app, build)])).toEqual(['FIXED_VERIFIED', 'FIXED_VERIFIED']);
  const asked = site.seen.requests.map(({ url }) => url);
  expect(asked).toContain('/users/17');
  expect(asked).not.toContain('/about');
});

test('one flaw that two tools report is one ticket, which outlives their scans', async () => {
  const scans = [await admin.scan([{}]), await admin.scan([{}], { source: 'zap' })];
  expect(await admin.list('key sources')).toEqual([{ key: KEY, sources: ['glacis', 'zap'] }]);
  for (const { id } of scans) await admin.call(`mutation { deleteScan(scanId: ${id}) { message } }`);
  expect(await admin.ticket(KEY, 'status openFindingCount scans { id }')).toEqual({
    status: 'OPEN',
    openFindingCount: 2,
    scans: [],
  });
  await admin.scan([], { source: 'zap' });
  expect(await admin.status(KEY)).toBe('OPEN');
  await admin.scan([]);
  expect(await admin.status(KEY)).toBe('FIXED_VERIFIED');
});

test("another tracker's dates, notes and decisions carry over once", async () => {
  await admin.scan(['old', 'false', 'accepted', 'lapsed'].map((checkId) => ({ checkId, title: checkId })));
  const ids = Object.fromEntries(
    (await admin.list('title vulnerabilities { vulnerabilities { id } }')).map((one) => [
      one.title,
      one.vulnerabilities.vulnerabilities[0].id,
    ]),
  );
  const time = '2020-01-02T00:00:00.000Z';
  const entries = [
    { findingId: ids.old, firstSeenTime: time, notes: [{ author: 'tester', time, text: 'Seen twice' }] },
    { findingId: ids.false, firstSeenTime: 'soon', dismissal: { kind: 'FALSE_POSITIVE' } },
    {
      findingId: ids.accepted,
      dismissal: { kind: 'EXCEPTION', reason: 'Legacy', endTime: inDays(20).toISOString() },
    },
    { findingId: ids.lapsed, dismissal: { kind: 'EXCEPTION', endTime: time } },
  ];
  const state = () =>
    admin.list('title status withinSlo createdTime comments { message createdTime } edits { message }');
  await carryOver(server.contextOf(admin.client), entries);
  const first = await state();
  expect(Object.fromEntries(first.map((one) => [one.title, one]))).toMatchObject({
    old: {
      status: 'OPEN',
      withinSlo: false,
      createdTime: time,
      comments: [{ message: 'Imported note by tester:\n\nSeen twice', createdTime: time }],
    },
    false: { status: 'FALSE_POSITIVE', withinSlo: true },
    accepted: { status: 'EXCEPTION' },
    lapsed: { status: 'OPEN' },
  });
  await carryOver(server.contextOf(admin.client), entries);
  expect(await state()).toEqual(first);
  await admin.triage(ids.false, { status: 'OPEN' });
  await carryOver(server.contextOf(admin.client), entries);
  expect(await admin.keys({ statuses: ['FALSE_POSITIVE'] })).toEqual([]);
});

test('a new policy moves open tickets, but not choices that people made or closed tickets', async () => {
  await admin.scan(['a', 'b', 'c'].map((checkId) => ({ checkId })));
  await admin.edit('ACME-2', { priority: 'P3' });
  await admin.edit('ACME-3', { status: 'CLOSED' });
  await expect(admin.setPolicy({ ratings: [{ riskRating: 'HIGH', daysToFix: 0 }] })).rejects.toThrow(
    'from 1 to 3650',
  );
  await admin.setPolicy({ ratings: [{ riskRating: 'HIGH', daysToFix: 14, priority: 'P0' }] });
  expect(await Promise.all(['ACME-1', 'ACME-2', 'ACME-3'].map(terms))).toEqual([
    ['HIGH', 'P0', 14],
    ['HIGH', 'P3', 14],
    ['HIGH', 'P1', 30],
  ]);
  await admin.edit('ACME-2', { resetPriority: true });
  await admin.setPolicy({ ratings: [{ riskRating: 'HIGH', daysToFix: null }] });
  expect(await terms('ACME-2')).toEqual(['HIGH', 'P0', null]);
});

test('a ticket with no description takes that of one merged into it', async () => {
  await admin.scan([{}], { host: 'a.test' });
  await admin.scan([{}], { host: 'b.test' });
  await admin.edit(KEY, { description: '' });
  await admin.edit('ACME-2', { description: 'Agreed with the vendor.' });
  await admin.regroup('CHECK');
  expect(await admin.list('key description')).toEqual([{ key: KEY, description: 'Agreed with the vendor.' }]);
});

test('findings linked to a ticket made by hand bring their old key and comments', async () => {
  await admin.scan([{}]);
  await admin.comment(KEY, 'Earlier');
  const key = await admin.create({ title: 'Harden the shop' });
  const [{ id }] = await admin.findings(KEY);
  await admin.call(
    `mutation { linkVulnerabilities(ticketKey: "${key}", vulnerabilityIds: [${id}]) { ticket { key } } }`,
  );
  expect(await admin.ticket(KEY, 'key riskRating comments { message }')).toEqual({
    key,
    riskRating: 'HIGH',
    comments: [{ message: 'Earlier' }],
  });
  await admin.scan([]);
  expect(await admin.list('key status')).toEqual([{ key, status: 'FIXED_VERIFIED' }]);
});

test('tickets follow their assets through owners, requirement levels and deletion', async () => {
  const dev = await admin.invite('User');
  await admin.regroup('CHECK');
  await admin.scan([{}], { host: 'a.test' });
  await admin.scan([{}], { host: 'b.test' });
  await admin.edit(KEY, { tags: [{ name: 'web' }] });
  await admin.comment(KEY, 'Both hosts');
  const [a, b] = (await admin.ticket(KEY, 'assets { id }')).assets.map(({ id }) => id);
  const byHand = await admin.create({ title: 'Review b' }, b);
  const { owner } = await admin.call(
    'mutation { createOwner(owner: { name: "Shop", ownershipType: INTERNAL }) { owner { id } } }',
  );
  await admin.call(`mutation { updateUserOrganisationAccess(organisationId: ${admin.client.organisationId},
    organisationUserId: ${dev.client.userId}, role: "User", ownerIds: [${owner.id}]) { message } }`);
  const change = async (mutation) => {
    await admin.call(`mutation { ${mutation} { __typename } }`);
    await server.idle();
  };

  expect(await dev.keys()).toEqual([]);
  await change(`updateNgAssets(assetIds: [${b}], ownerId: ${owner.id})`);
  expect(await dev.list('key tags { name } assets { id openTicketCount }')).toEqual([
    { key: byHand, tags: [], assets: [{ id: b, openTicketCount: 2 }] },
    { key: 'ACME-3', tags: [{ name: 'web' }], assets: [{ id: b, openTicketCount: 2 }] },
  ]);
  await expect(dev.status(KEY)).rejects.toThrow('Ticket not found');
  for (const key of [KEY, 'ACME-3']) await admin.comment(key, `@${dev.email}`);
  expect(await dev.news()).toEqual([expect.stringContaining('mentioned you in ACME-3')]);
  expect(
    (await dev.call('{ posture { remediation { all { open { count } } } } }')).remediation.all.open.count,
  ).toBe(2);

  await change(`updateNgAssets(assetIds: [${b}], integrityRequirement: HIGH)`);
  expect([await terms(KEY), await terms('ACME-3')]).toEqual([
    ['HIGH', 'P1', 30],
    ['HIGH', 'P0', 30],
  ]);
  await change(`deleteOwner(ownerId: ${owner.id})`);
  expect(await admin.ticket('ACME-3', 'key assetCount priority')).toEqual({
    key: KEY,
    assetCount: 2,
    priority: 'P0',
  });

  await change(`deleteNgAsset(assetIds: [${b}])`);
  expect(await admin.list('status priority assetCount')).toEqual([
    { status: 'OPEN', priority: 'P1', assetCount: 1 },
    { status: 'OPEN', priority: 'P3', assetCount: 0 },
  ]);
  await admin.edit(KEY, { status: 'EXCEPTION', reason: 'Soon gone' });
  await change(`deleteNgAsset(assetIds: [${a}])`);
  expect(await admin.ticket(KEY, 'status comments { id }')).toMatchObject({
    status: 'CLOSED',
    comments: { length: 3 },
  });
  expect(await register()).toEqual([{ kind: 'EXCEPTION', state: 'WITHDRAWN' }]);
});

import { ROLE_LABELS, ROLES } from '@/domain/roles';
import { decodeUbjson } from '@/formats/ubjson';
import { ADDRESSES, fillIn, OPEN_ADDRESSES } from '../support/browser/addresses';
import { portalLaunchOptions } from '../support/browser/chromium';
import { demoRecords } from '../support/browser/demo-records';
import { test as base, expect, signIn } from '../support/browser/fixtures';
import { judgeOf } from '../support/browser/judged-pages';
import { startServer } from '../support/browser/server';
import { addRule, setRole } from '../support/server/automation';
import { register } from '../support/server/client';
import { startMailbox } from '../support/server/mailbox';

/** A folder for a picture of each page. */
const PICTURES = process.env.GLACIS_TEST_SCREENSHOTS;
/** What an address with an unknown id or share token is answered. */
const UNKNOWN_RECORD = / NOT_FOUND | This link is not valid\./;
const DENIED = 'Permission denied.';

/** A server with a member of each role. Its Admin is staff, and so sees the administration too. */
function estate(scope, flags, fill) {
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its first parameter.
  async function fixture({}, use) {
    const [server, mailbox] = [await startServer(flags), await startMailbox()];
    try {
      const members = { ADMIN: await register(server, { organisationName: 'Corp' }) };
      for (const role of ROLES) members[role] ??= await members.ADMIN.invite(role);
      await use({ server, members, records: await fill?.(members, mailbox) });
    } finally {
      await server.dispose();
      await mailbox.close();
    }
  }
  return [fixture, { scope, timeout: 900_000 }];
}

const test = base.extend({
  baseURL: 'about:blank',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its first parameter.
  launchOptions: [({}, use) => use(portalLaunchOptions({ longLived: true })), { scope: 'worker' }],
  // One for each walk, since a server soon refuses whoever keeps trying unknown share tokens.
  bare: estate('test', []),
  demo: estate('worker', ['--demo'], async ({ ADMIN, ATTACK_SURFACE_AUDITOR }, mailbox) => {
    const records = await demoRecords(ADMIN, mailbox);
    await setRole(ADMIN, ATTACK_SURFACE_AUDITOR, 'ATTACK_SURFACE_AUDITOR', [records.owner]);
    // Whoever is limited to some owners sees only their own rules for assets.
    const rule = await addRule(ATTACK_SURFACE_AUDITOR, 'Inventory', ['type:ipv6'], {
      add_tags: { tags: 'new' },
    });
    return { ...records, byRole: { ATTACK_SURFACE_AUDITOR: { rule } } };
  }),
});

async function replyOf(response) {
  const isBinary = response.headers()['content-type'] === 'application/ubjson';
  return isBinary ? decodeUbjson(await response.body()) : response.json();
}

/** Notes each request that fails, and each GraphQL error, which comes with the status 200. */
function watchRequests(page) {
  const open = new Set();
  const failures = [];
  const nameOf = (request) => /"operationName":"(\w+)"/.exec(request.postData())?.[1] ?? request.url();
  page.on('request', (request) => open.add(request));
  page.on('requestfailed', (request) => {
    const { errorText } = request.failure();
    // A page that is left gives up its requests.
    if (errorText !== 'net::ERR_ABORTED') failures.push(`${nameOf(request)}: ${errorText}`);
    open.delete(request);
  });
  page.on('requestfinished', async (request) => {
    const response = await request.response().catch(() => undefined);
    const reply = request.url().endsWith('graphql') && (await replyOf(response).catch(() => undefined));
    const error = reply?.errors?.[0];
    if (error) failures.push(`${nameOf(request)}: ${error.extensions?.code} ${error.message}`);
    else if (response?.status() >= 400) failures.push(`${nameOf(request)}: status ${response.status()}`);
    open.delete(request);
  });
  return { open, failures };
}

/** Runs in the page. Its heading, once nothing on it is loading. */
async function pageAtRest() {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const isLoading = document.querySelector('main [role=progressbar][aria-label=Loading]');
  if (window.__TSR_ROUTER__?.state.status !== 'idle' || isLoading || !document.querySelector('main')) return;
  return { heading: document.querySelector('h1')?.textContent };
}

async function settled(page, { open }) {
  let shown;
  let calmLooks = 0;
  async function look() {
    shown = await page.evaluate(pageAtRest);
    calmLooks = shown && open.size === 0 ? calmLooks + 1 : 0;
    return calmLooks;
  }
  await expect.poll(look, { message: `${page.url()} comes to rest`, intervals: [50] }).toBeGreaterThan(1);
  return shown;
}

/** Gives the faults of all pages, and the heading that each address led to. */
async function walk(page, { server, members, records }, role) {
  if (role) await signIn(page.context(), members[role]);
  const requests = watchRequests(page);
  const [faults, headings, judge] = [[], {}, judgeOf(page)];
  await page.goto(`${server.url}/docs`);
  await settled(page, requests);
  for (const address of role ? ADDRESSES : [...OPEN_ADDRESSES, '/scan/list']) {
    const { href, dangles } = fillIn(address, records && { ...records, ...records.byRole[role] });
    await page.evaluate((to) => window.__TSR_ROUTER__.navigate({ href: to }), href);
    const { heading } = await settled(page, requests);
    headings[address] = heading;
    const found = requests.failures.splice(0).filter((failure) => !(dangles && UNKNOWN_RECORD.test(failure)));
    if (!heading && !dangles) found.push('It has no heading.');
    if (heading === 'Something went wrong!' || (heading === 'Page not found.' && !dangles))
      found.push(heading);
    found.push(...(await judge()));
    const name = `${role ?? 'GUEST'}-${records ? 'demo' : 'none'}${address.replace(/\W+/g, '-')}`;
    if (PICTURES) await page.screenshot({ path: `${PICTURES}/${name}.png` });
    faults.push(...found.map((fault) => `${address}: ${fault}`));
  }
  await page.goto('about:blank');
  return { faults, headings };
}

/** For a page of each permission, the roles that may open it. */
const OPEN_TO = {
  '/inventory/assets': ROLES,
  '/scan/list': ['READER', 'USER', 'ADMIN'],
  '/inventory/attacksurface/setup': ['ATTACK_SURFACE_AUDITOR', 'USER', 'ADMIN'],
  '/scan/new': ['USER', 'ADMIN'],
  '/library/audits': ['ADMIN'],
  '/admin': ['ADMIN'],
};

async function expectSoundPages(page, data, role) {
  test.setTimeout(1_800_000);
  const { faults, headings } = await walk(page, data, role);
  expect(faults).toEqual([]);
  if (!role) return expect(headings['/scan/list']).toBe('Log in');
  for (const [address, roles] of Object.entries(OPEN_TO))
    expect(headings[address] !== DENIED, address).toBe(roles.includes(role));
}

const VISITORS = [...ROLES, undefined];
const titleOf = (role) => `every route, as ${ROLE_LABELS[role] ?? 'a guest'}`;

for (const role of VISITORS)
  test(`${titleOf(role)}, with no data @full`, async ({ page, bare, consoleErrors }) => {
    // The browser logs the refusal of an unknown share token. Any other 401 still counts as a failed request.
    consoleErrors.allow(/status of 401/);
    await expectSoundPages(page, bare, role);
  });

for (const role of VISITORS)
  test(`${titleOf(role)}, with demo data @full`, ({ page, demo }) => expectSoundPages(page, demo, role));

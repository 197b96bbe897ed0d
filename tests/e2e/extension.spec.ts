import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, extensionTest as test, signIn } from '../support/browser/fixtures';
import { button, readTicket } from '../support/browser/tickets';
import { gate } from '../support/gate';
import { register } from '../support/server/client';
import { freePort } from '../support/server/postgres';

const [BLUE, AMBER, RED] = ['#0f6cbd', '#b45309', '#c50f1f'];

const tab = (panel, name) => panel.getByRole('tab', { name });
const named = (site, name) => site.url.replace('127.0.0.1', name);
const fact = (panel, name) => panel.locator(`dt:text-is("${name}") + dd`);

async function expectUsable(panel) {
  await expectAccessible(panel);
  await expectNoSidewaysScroll(panel);
  expect(await panel.getByRole('tabpanel').evaluate((view) => view.scrollWidth - view.clientWidth)).toBe(0);
}

/** All that the extension's pages and its worker send to the server. */
function recordTraffic(context, server) {
  const sent = [];
  context.on('request', (request) => {
    if (request.url().startsWith(server.url))
      sent.push(JSON.stringify([request.url(), request.headers(), request.postData()]));
  });
  return () => sent.join('\n');
}

/** A site that keeps a scan running until `open` is called. */
async function startHeldSite() {
  const { opened, open } = gate();
  const site = createServer((_request, response) => opened.then(() => response.end()));
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${site.address().port}/`, open };
}

test('This site follows the tab, and by keyboard adds, edits, scans, opens a ticket and comments', async ({
  extension,
  context,
  server,
  user,
  site,
}) => {
  await user.call('mutation { createOwner(owner: { name: "Web team" }) { owner { id } } }');
  await user.scanApp(path.join(import.meta.dirname, '../fixtures/android/shop-vulnerable.apk'));
  await extension.pair(user);
  const sent = recordTraffic(context, server);
  const panel = await extension.open();
  const [main, dialog] = [panel.getByRole('main'), panel.getByRole('dialog')];

  const other = await extension.visit(named(site, 'bücher.test'), panel, 'bücher.test');
  await expect(panel.getByRole('heading', { level: 1 })).toHaveText('xn--bcher-kva.test');
  await expect(panel.getByText('Not in the inventory', { exact: true })).toBeVisible();
  await button(panel, 'Add to inventory').press('Enter');
  await expect(dialog.getByRole('option', { name: 'Web team' })).toBeAttached();
  await dialog.getByLabel('Owner').press('ArrowDown');
  await dialog.getByLabel('Tags').fill('env:prod');
  await panel.keyboard.press('Enter');
  await expectAccessible(panel);
  await panel.keyboard.press('Enter');
  await expect(fact(panel, 'Owner')).toContainText('Web team');
  await expect(fact(panel, 'Last scan')).toHaveText('Never');
  await button(panel, 'Edit owner and tags').press('Enter');
  await button(dialog, /^Remove env: ?prod$/).press('Enter');
  await dialog.getByLabel('Tags').fill('pci');
  await button(dialog, 'Save').press('Enter');
  await expect(fact(panel, 'Tags')).toHaveText('pci');
  await expect(button(panel, 'Edit owner and tags')).toBeFocused();

  await other.goto(`${named(site, 'eu.bücher.test')}?basket=hush#hush`);
  await extension.show(other, panel, 'Not in the inventory, but under your domain');
  await expect(fact(panel, 'Its owner')).toHaveText('Web team');
  await other.goto('chrome://version');
  await extension.show(other, panel, 'This tab is not a web site');

  // No test can open the browser's own menu, so its event is raised in the worker.
  const lookUp = (click) =>
    extension.worker.evaluate(async (info) => {
      const [active] = await chrome.tabs.query({ active: true });
      chrome.contextMenus.onClicked.dispatch(info, active);
    }, click);
  await tab(panel, 'Copilot').press('Enter');
  await lookUp({ menuItemId: 'selection', selectionText: 'api.shop.example[.]com' });
  await expect(main).toContainText('Not in the inventory, but your apps call it');
  await expect(fact(panel, 'Called by')).toHaveText('Example Shop (Android)');
  await lookUp({ menuItemId: 'link', linkUrl: 'http://[2001:db8:0::1]:8080/hush' });
  await expect(panel.getByRole('heading', { level: 1 })).toHaveText('2001:db8::1');
  await lookUp({ menuItemId: 'selection', selectionText: 'hush now' });
  await expect(main).toContainText('That is not a host or a web address');
  await button(panel, 'Back to this tab').press('Enter');
  await expect(main).toContainText('This tab is not a web site');

  const shop = await extension.visit(site.url, panel, `Port ${new URL(site.url).port}`);
  await expect(button(panel, 'Scan')).toBeVisible();
  expect(sent()).toContain('eu.xn--bcher-kva.test');
  expect(sent()).not.toMatch(new RegExp(`hush|:${new URL(site.url).port}\\b`));

  await button(panel, 'Scan').press('Enter');
  await expect(dialog.getByLabel('URL')).toHaveValue(site.url);
  await dialog.getByLabel('URL').press('Enter');
  await expect(fact(panel, 'Technologies')).toHaveText('nginx 1.18.0, PHP 7.4.3');
  await expect(fact(panel, 'Services')).toHaveText(
    new RegExp(`^${new URL(site.url).port} http\\s*nginx 1.18.0$`),
  );
  await panel.getByRole('button', { name: /^Secret in a script/ }).press('Enter');
  await expect(panel.getByRole('link', { name: 'Evidence and advice' })).toBeVisible();
  await expect(panel.getByRole('list', { name: 'Open findings' })).not.toContainText('Info');
  await expectUsable(panel);

  await extension.clickToolbar(shop);
  await expect.poll(extension.sidePanelText).toMatch(/127\.0\.0\.1.*In the inventory\s+High/s);
  await button(panel, 'New ticket').press('Enter');
  await expect(dialog.getByAltText('Screenshot of the page')).toBeVisible();
  await panel.bringToFront();
  await button(dialog, 'Create').press('Enter');
  await expect(dialog.getByRole('alert')).toContainText(/title/i);
  await dialog.getByLabel('Title').fill('<b>Basket</b> is lost');
  await expectAccessible(panel);
  await panel.keyboard.press('Enter');
  const [key] = /\w+-\d+/.exec(await panel.getByText(/^Ticket .* created$/).textContent());

  async function openThread() {
    await tab(panel, /^Open findings/).press('ArrowRight');
    await panel.keyboard.press('Enter');
    await panel.getByRole('button', { name: '<b>Basket</b> is lost' }).press('Enter');
  }
  await openThread();
  await panel.getByLabel(`Comment on ${key}`).fill('Seen **twice**');
  await extension.show(other, panel, 'This tab is not a web site');
  await extension.show(shop, panel);
  await openThread();
  await button(panel, 'Comment').press('Enter');
  await expect(panel.getByText('twice', { exact: true })).toBeVisible();
  await expectUsable(panel);
  const ticket = await readTicket(user, key, 'description comments { message } attachments { path }');
  expect(ticket).toMatchObject({
    description: expect.stringContaining(site.url),
    comments: [{ message: 'Seen **twice**' }],
  });
  expect((await (await user.fetch(ticket.attachments[0].path)).text()).slice(1, 4)).toBe('PNG');

  await tab(panel, 'Copilot').press('Enter');
  await button(panel, 'What do we know about this site?').press('Enter');
  await expect(panel.getByRole('article', { name: 'Copilot' })).toContainText('nginx 1.18.0');
  await expectUsable(panel);

  await tab(panel, 'This site').press('Enter');
  const opened = context.waitForEvent('page');
  await button(panel, 'Open in the portal').press('Enter');
  await expect(await opened).toHaveURL(/\/inventory\/assets\/\d+$/);
});

test('Inspect reads the page behind its login, and sends nothing until saved, and never a value', async ({
  extension,
  context,
  server,
  user,
  consoleErrors,
}) => {
  const key = ['sk', 'live', '51Hq7TzR4mWc9XbN2vKd8LpY'].join('_');
  const site = createServer((request, response) => {
    if (request.url === '/app.js') return response.end(`const key = '${key}';`);
    if (!request.headers.cookie?.includes('session=hush')) return response.writeHead(403).end('Log in');
    response.writeHead(200, { 'content-type': 'text/html', 'x-user': 'hush' });
    response.end(`<!doctype html><link rel="icon" href="data:,"><p>hush</p>
      <script src="/app.js"></script><img src="http://pixel.invalid/a.gif?user=hush">
      <script>document.body.insertAdjacentHTML('beforeend', '<form method="get"><input name="pin" type="password" value="hush"></form>')</script>`);
  });
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  consoleErrors.allow(/pixel\.invalid/, /status of 403/);
  await context.addCookies([{ name: 'session', value: 'hush-hush-hush', domain: '.shop.test', path: '/' }]);
  await extension.pair(user);
  const panel = await extension.open();
  await tab(panel, 'This site').press('ArrowRight');
  await panel.keyboard.press('Enter');
  const sent = recordTraffic(context, server);
  const url = `http://www.shop.test:${site.address().port}/account`;
  const page = await extension.visit(`${url}?token=hush`, panel, '/account');
  await expectUsable(panel);

  for (const host of ['www.shop.test', 'shop.test']) await extension.allowSite(`*://${host}/*`);
  await extension.show(page, panel, '/account');
  const granted = () => extension.evaluate(() => chrome.permissions.contains({ permissions: ['cookies'] }));
  expect(await granted()).toBe(false);
  await button(panel, 'Inspect this page').press('Enter');
  const result = panel.getByRole('list', { name: 'Inspection' });
  for (const text of [
    /Content.Security.Policy/i,
    'Session cookie without HttpOnly',
    'Password sent in the URL',
    'Secret in a script',
    'pixel.invalid',
  ])
    await expect(result).toContainText(text);
  expect(await granted()).toBe(true);
  await result.getByRole('button', { name: /^Secret in a script/ }).press('Enter');
  await button(panel, 'What is sent').press('Enter');
  await expect(panel.getByRole('main')).toContainText('"httpOnly": false');
  await expectUsable(panel);
  expect(sent()).not.toContain('shop.test');

  await button(panel, 'Save as a scan').press('Enter');
  const scanPath = await panel.getByRole('link', { name: 'Open the scan' }).getAttribute('href');
  await user.scanEnd(/\d+$/.exec(scanPath)[0]);
  expect(sent()).toContain(url);
  expect(sent()).not.toMatch(new RegExp(`hush|${key}`));
  await tab(panel, 'This site').press('Enter');
  await expect(panel.getByRole('list', { name: 'Open findings' })).toContainText(
    /Secret in a script.*Browser inspection/,
  );

  await tab(panel, 'Inspect').press('Enter');
  await context.clearCookies();
  await page.goto(`${url}/orders`);
  await extension.show(page, panel, 'This result is for another page');
  await button(panel, 'Inspect this page').press('Enter');
  await expect(panel.getByRole('alert')).toContainText('403');

  const options = await extension.open('options');
  await expect(fact(options, 'Site access')).toContainText('www.shop.test');
  await button(options, 'Withdraw site access').press('Enter');
  await expect(fact(options, 'Site access')).toContainText('None');
  expect(await granted()).toBe(false);
});

test('the worker polls by itself, outlives being stopped, and says how each job ended @full', async ({
  extension,
  context,
  server,
  user,
  site,
}) => {
  const watched = async () => (await extension.stored()).watchedJobIds?.length;
  const sent = recordTraffic(context, server);
  await extension.pair(user);
  await expect.poll(watched).toBe(0);
  await user.importReport(JSON.stringify({ version: '2.1.0', runs: [] }), { target: 'a.test' });
  const first = await startHeldSite();
  const page = await context.newPage();
  await page.goto(named(site, 'private.test'));
  await expect.poll(extension.badge).toBe('1');
  expect(await extension.badgeColour()).toBe(BLUE);
  expect(sent()).toContain('query Pulse');
  expect(sent()).not.toContain('private.test');

  const scanId = await user.startWebScan(first.url, site.url);
  await extension.poll();
  await expect.poll(watched).toBe(1);
  await extension.stopWorker();
  first.open();
  await user.scanEnd(scanId);
  const [alarm] = await extension.evaluate(() => chrome.alarms.getAll());
  // Chrome lets only an unpacked extension have a shorter period. The test brings the next ring forward.
  expect(alarm.periodInMinutes).toBe(0.5);
  await extension.evaluate(
    ({ name, periodInMinutes }) => chrome.alarms.create(name, { when: Date.now(), periodInMinutes }),
    alarm,
  );
  await expect.poll(extension.desktopNotifications).toContainEqual(expect.stringMatching(`/scan/${scanId}$`));
  await expect.poll(extension.badge).toBe('2');
  expect(await extension.badgeColour()).toBe(AMBER);

  await user.scanUrls(`http://127.0.0.1:${await freePort()}/`);
  const panel = await extension.open();
  const freshBadge = () => extension.poll().then(extension.badge);
  await expect.poll(freshBadge).toBe('3');
  expect(await extension.badgeColour()).toBe(RED);
  await tab(panel, 'Notifications, 3 new').press('Enter');

  const second = await startHeldSite();
  const silencedId = await user.startWebScan(second.url);
  await extension.poll();
  const jobs = panel.getByRole('list', { name: 'Running jobs' });
  await expect(jobs).toContainText(/Reading http/);
  await expect(jobs.getByRole('progressbar').last()).toBeVisible();
  await expectUsable(panel);
  await jobs.getByRole('button', { name: /^Stop watching/ }).press('Enter');
  await expect.poll(watched).toBe(0);
  const reopened = await extension.open();
  await tab(reopened, 'Notifications, 3 new').press('Enter');
  await reopened.waitForLoadState('networkidle');
  await expect(reopened.getByRole('list', { name: 'Running jobs' })).toBeHidden();
  await reopened.close();
  second.open();
  await expect.poll(freshBadge).toBe('4');
  expect(await extension.desktopNotifications()).not.toContainEqual(expect.stringMatching(`/${silencedId}$`));

  await expect(tab(panel, 'Notifications, 4 new')).toBeVisible();
  await panel.setViewportSize({ width: 240, height: 720 });
  await expectNoSidewaysScroll(panel);
  await button(panel, 'Mark All as Seen').press('Enter');
  await expect.poll(extension.badge).toBe('');
});

test('it pairs, backs off while the server is away, changes organisation, and is revoked and unpaired @full', async ({
  extension,
  context,
  page,
  ownServer,
  site,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_|status of 401/);
  const server = await ownServer();
  const user = await register(server, { organisationName: 'Corp' });
  await user.call('mutation { createNgAssets(assets: [{ text: "shop.test" }]) { createdCount } }');
  await user.call('mutation { createOrganisation(name: "Branch") { organisation { id } } }');
  await signIn(context, user);

  const panel = await extension.open();
  await panel.getByLabel('Server address').fill(`127.0.0.1:${await freePort()}`);
  await panel.keyboard.press('Enter');
  await expect(panel.getByRole('alert')).toContainText('No Glacis server answers at');
  await expectAccessible(panel);
  await extension.pairOnScreen(panel, server.url);
  const shop = await extension.visit(named(site, 'shop.test'), panel, 'In the inventory');

  const stopTime = Date.now();
  await server.stop();
  await extension.poll();
  await expect(panel.getByText('The server is not answering.')).toBeVisible();
  await expect(panel.getByText('In the inventory', { exact: true })).toBeVisible();
  await expect.poll(extension.badge).toBe('?');
  expect(await extension.badgeTitle()).toContain('not answering');
  await expectUsable(panel);
  const outage = async () => (await extension.stored()).outage;
  await expect.poll(async () => (await outage()).failures).toBeGreaterThan(1);
  const { failures, retryTime } = await outage();
  expect(retryTime - stopTime).toBeGreaterThanOrEqual(1000 * 2 ** failures);
  await server.start();
  await expect(panel.getByText('The server is not answering.')).toBeHidden({ timeout: 90_000 });
  await expect.poll(extension.badge).toBe('');

  const opened = context.waitForEvent('page');
  await button(panel, 'Options').press('Enter');
  const options = await opened;
  await expect(fact(options, 'Address')).toHaveText(server.url);
  await expect(fact(options, 'Shortcut')).toHaveText(/^(Alt\+Shift\+|⌥⇧)G$/);
  await options.getByLabel('Organisation').selectOption('Branch');
  await expectAccessible(options);
  await extension.show(shop, panel, 'Not in the inventory');

  await page.bringToFront();
  await page.goto(`${server.url}/settings/extension`);
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download glacis-chrome.zip' }).click();
  expect(readFileSync(await (await download).path(), 'latin1')).toContain('sidepanel.html');
  await expectAccessible(page);
  await button(page, 'Revoke').click();
  await button(page.getByRole('dialog'), 'Revoke').click();
  await expect(page.getByText('No browser is paired')).toBeVisible();
  await extension.poll();
  await expect.poll(extension.badge).toBe('!');
  await panel.bringToFront();
  await expect(panel.getByText('access was revoked')).toBeVisible();
  expect((await extension.stored()).pairing).toBeUndefined();

  await extension.pairOnScreen(panel, server.url);
  await expect.poll(extension.badge).toBe('');
  await options.bringToFront();
  await button(options, 'Unpair').press('Enter');
  await button(options.getByRole('dialog'), 'Unpair').press('Enter');
  await expect(panel.getByRole('heading', { name: 'Pair with your server' })).toBeVisible();
  await expect.poll(() => user.call('{ pairedExtensions { id } }')).toEqual([]);
  await expect.poll(() => extension.evaluate(() => chrome.alarms.getAll())).toEqual([]);
});

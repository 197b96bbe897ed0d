import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { expectAccessible } from '../support/browser/accessibility';
import { expect, extensionTest, signIn, test } from '../support/browser/fixtures';
import { button } from '../support/browser/tickets';
import { logIn, PASSWORD, register } from '../support/server/client';
import { freePort } from '../support/server/postgres';

const PROBLEM = 'App is debuggable';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });
const build = (name) => readFileSync(path.join(import.meta.dirname, '../fixtures/android', name));

async function scanFile(page, name, bytes = build(name)) {
  await link(page, 'Start a scan').click();
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], fileName));
      return transfer;
    },
    [name, [...bytes]],
  );
  await page.getByLabel('App file').dispatchEvent('drop', { dataTransfer });
  await button(page, 'Start scan').click();
  await expect(heading(page, name)).toBeVisible();
}

async function scanUrl(page, url) {
  await link(page, 'Start a scan').click();
  await page.getByRole('tab', { name: 'Website' }).click();
  await page.getByLabel('URLs').fill(url);
  await page.getByLabel('I own these sites').check();
  await button(page, 'Start scan').click();
}

async function expectTicket(page, url, status) {
  await page.goto(url);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(PROBLEM);
  await expect(
    page.getByRole('region', { name: 'Details' }).getByText(status, { exact: true }),
  ).toBeVisible();
}

extensionTest(
  'a new user has a fix verified, sees a scanned site in the side panel, and keeps it all through a restart',
  async ({ page, extension, ownServer, site, consoleErrors }) => {
    const server = await ownServer('embedded');
    const main = page.getByRole('main');
    await page.goto(server.url);
    await page.getByLabel('Email').fill('admin@corp.test');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByLabel('Organisation').fill('Corp');
    await button(page, 'Create account').click();
    await link(page, 'All scans').click();
    await button(page, 'Start your first scan').click();
    await button(page, 'Start scan').click();
    await expect(main.getByRole('alert')).toHaveText('Choose an APK or an IPA first.');
    await expectAccessible(page);

    await scanFile(page, 'shop-vulnerable.apk');
    await expect(main).toContainText(/\d+ tickets? opened/);
    await expectAccessible(page);
    await page.getByRole('tab', { name: 'App details' }).click();
    await expect(page.getByRole('region', { name: 'App', exact: true })).toContainText('Example Shop');
    await page.getByRole('tab', { name: 'Coverage' }).click();
    await page.getByLabel('Filter checks').fill('debuggable');
    await expect(page.getByRole('row', { name: `${PROBLEM} Found` })).toBeVisible();
    await page.getByRole('tab', { name: 'Findings' }).click();
    await link(main, PROBLEM).click();
    await expect(page.getByRole('region', { name: 'How to fix it' })).toContainText(/debuggable/i);
    await expect(page.getByRole('figure').getByRole('mark')).toContainText('android:debuggable="true"');
    await expectAccessible(page);
    await page
      .getByRole('region', { name: 'This finding' })
      .getByRole('link', { name: /^\w+-\d+$/ })
      .click();
    await expect(page).toHaveURL(/remediation/);
    const ticketUrl = page.url();
    await expectTicket(page, ticketUrl, 'Open');

    await scanFile(page, 'shop-fixed.apk');
    await expect(main).toContainText(/\d+ tickets? verified as fixed/);
    await page.getByRole('tab', { name: 'Compare' }).click();
    await expect(page.getByRole('table', { name: 'Fixed findings' })).toContainText(PROBLEM);
    await expectTicket(page, ticketUrl, 'Fixed & Verified');

    await scanFile(page, 'shop-vulnerable.apk');
    await expect(main).toContainText(/\d+ tickets? reopened/);
    await button(page, 'Download report').click();
    const download = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: /^HTML/ }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(PROBLEM);
    await expectTicket(page, ticketUrl, 'Reopened');

    const user = await logIn(server, 'admin@corp.test');
    // Three scans and the reopened tickets. Once they are seen, the badge has only the next scan to count.
    await user.until('{ notifications { pageInfo { count } } }', {}, ({ pageInfo }) => pageInfo.count >= 4);
    await user.call('mutation { acknowledgeNotifications { result } }');
    await scanUrl(page, site.url);
    await expect(main).toContainText(/\d+ tickets opened/);
    await main
      .getByRole('link', { name: /Content.Security.Policy/i })
      .first()
      .click();
    await expect(page.getByRole('group', { name: 'Request' }).first()).toContainText(`GET ${site.url}`);

    const panel = await extension.open();
    await extension.pairOnScreen(panel, server.url);
    await extension.visit(site.url, panel, `Port ${new URL(site.url).port}`);
    async function expectSiteAndBadge() {
      await panel.getByRole('tab', { name: 'This site' }).click();
      await expect(panel.getByText('In the inventory', { exact: true })).toBeVisible();
      await expect(panel.getByRole('list', { name: 'Open findings' })).toContainText(
        /Content.Security.Policy/i,
      );
      await panel.getByRole('tab', { name: /^Notifications/ }).click();
      await expect(panel.getByRole('main')).toContainText(`Scan finished: ${new URL(site.url).host}`);
      await expect.poll(extension.badge).toBe('1');
    }
    await expectSiteAndBadge();

    consoleErrors.allow(/net::ERR_/);
    await server.stop();
    await extension.poll();
    await expect.poll(extension.badge).toBe('?');
    await server.start();
    await panel.reload();
    await extension.visit(site.url, panel, `Port ${new URL(site.url).port}`);
    await expectSiteAndBadge();
    await page.bringToFront();
    await page.reload();
    await expect(page.getByRole('group', { name: 'Response' }).first()).toContainText('HTTP 200');
    await expectTicket(page, ticketUrl, 'Reopened');
    await link(page, 'All scans').click();
    await expect(page.getByRole('row', { name: /Done/ })).toHaveCount(4);
    await expectAccessible(page);
  },
);

test('bad input shows its cause, and verifies nothing', async ({ page, user }) => {
  await page.goto('/scan/list');
  const failure = page.getByRole('main').getByRole('alert');
  await scanFile(page, 'notes.apk', Buffer.from('Not an app'));
  await expect(failure).toContainText(/notes\.apk is not/);
  await expect(page.getByText('verifies no fix')).toBeVisible();

  await scanUrl(page, 'ftp://127.0.0.1/');
  await expect(failure).toContainText('must start with http:// or https://');
  await page.getByLabel('URLs').fill(`http://127.0.0.1:${await freePort()}/`);
  await page.getByLabel('I own these sites').uncheck();
  await button(page, 'Start scan').click();
  await expect(failure).toContainText('Confirm that you are authorised');
  await page.getByLabel('I own these sites').check();
  await button(page, 'Start scan').click();
  await expect(failure).toContainText(/refused/);
  expect((await user.call('{ tickets { pageInfo { count } } }')).pageInfo.count).toBe(0);
});

test('a private address is refused unless the operator allows it @full', async ({ page, ownServer }) => {
  const server = await ownServer([]);
  await signIn(page.context(), await register(server));
  let connections = 0;
  const site = createServer((_request, response) => response.end()).on('connection', () => connections++);
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`${server.url}/scan/list`);
    await scanUrl(page, `http://127.0.0.1:${site.address().port}/`);
    await expect(page.getByRole('main').getByRole('alert')).toContainText('--allow-private');
    expect(connections).toBe(0);
  } finally {
    site.close();
    await page.close();
  }
});

test('a running scan shows its progress, and can be stopped, run again, filtered and deleted', async ({
  page,
  user,
}) => {
  const gate = new EventEmitter();
  const opened = once(gate, 'open');
  const site = createServer((_request, response) => opened.then(() => response.end()));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`/scan/${await user.startWebScan(`http://127.0.0.1:${site.address().port}/`)}`);
    await expect(page.getByRole('region', { name: 'Scanning' })).toContainText(/Reading http/);
    await expect(page.getByRole('progressbar', { name: 'Scan progress' })).toBeVisible();
    await button(page, 'Stop').click();
    await expect(page.getByText('The scan was stopped before its end')).toBeVisible();

    await link(page, 'All scans').click();
    await page.getByRole('button', { name: /^Actions for/ }).click();
    await page.getByRole('menuitem', { name: 'Rescan' }).click();
    await button(page.getByRole('dialog'), 'Rescan').click();
    await expect(page.getByRole('row', { name: /Running/ }).getByRole('progressbar')).toBeVisible();
    gate.emit('open');
    await expect(page.getByRole('row', { name: /Done/ })).toBeVisible();
  } finally {
    site.closeAllConnections();
    site.close();
  }

  await page.getByPlaceholder('Search scans').fill('progress:stopped');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row', { name: /Done/ })).toBeHidden();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Actions for/ }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await button(page, 'Clear filters').click();
  await expect(page.getByRole('table', { name: 'Scans' }).getByRole('link')).toHaveCount(1);
});

import { PRACTICE_ACCOUNT, startPracticeSite } from '@/demo/practice-site';
import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, extensionTest } from '../support/browser/fixtures';
import { button } from '../support/browser/tickets';

const { login, password } = PRACTICE_ACCOUNT;

const test = extensionTest.extend({
  site: async ({ consoleErrors }, use) => {
    const site = await startPracticeSite({ variant: 'correct', shop: true });
    consoleErrors.allow(/cdn\.practice\.invalid/, /favicon\.ico/);
    await use(site);
    await site.close();
  },
});

test('a login is recorded and tried, and a scan finds a page behind it @full', async ({
  extension,
  context,
  server,
  user,
  site,
}) => {
  test.slow();
  const { origin } = new URL(site.url);
  await extension.pair(user);
  await extension.allowSite('http://127.0.0.1/*');
  const panel = await extension.open();
  await panel.getByRole('tab', { name: 'Record' }).click();
  const shop = await extension.visit(`${origin}/shop/account`, panel);
  await button(panel, 'Record').click();
  await expect(panel.getByText('Recording.')).toBeVisible();

  const steps = panel.getByRole('list', { name: 'Recorded steps' }).getByRole('listitem');
  await shop.bringToFront();
  await shop.getByLabel('Email').pressSequentially(login);
  await shop.getByLabel('Password').pressSequentially(password);
  await shop.keyboard.press('Enter');
  await expect(shop).toHaveURL(/account$/);
  await expect(steps).toHaveCount(4);
  await expect(panel.getByText('Recording.')).toBeVisible();
  await shop.getByRole('link', { name: 'Your orders' }).click();
  await expect(steps).toHaveCount(5);
  await panel.bringToFront();
  await button(panel, 'Stop').click();
  await expect(steps).toHaveText([
    `Open ${origin}/shop/login`,
    'Type {{login}} into input[name="email"]',
    'Type {{password}} into input[name="password"]',
    'Press Enter in input[name="password"]',
    'Click text=Your orders',
  ]);
  await button(panel, 'Remove step 5').click();
  await panel.getByLabel('Name').fill('Shop login');
  await expectAccessible(panel);
  await panel.setViewportSize({ width: 240, height: 720 });
  await expectNoSidewaysScroll(panel);
  const overflow = (view) => view.scrollWidth - view.clientWidth;
  expect(await panel.getByRole('tabpanel').evaluate(overflow)).toBe(0);
  await button(panel, 'Save rule').click();
  await expect(panel.getByText('The rule is saved.')).toBeVisible();
  const kept = await extension.evaluate(async () => [
    await chrome.storage.local.get(),
    await chrome.storage.session.get(),
    { ...localStorage },
  ]);
  const saved = await user.call(
    '{ uiRules { uiRules { steps { value url selector } credentials { summary hosts } } } }',
  );
  expect(saved.uiRules[0].credentials).toEqual([{ summary: login, hosts: ['127.0.0.1'] }]);
  expect(JSON.stringify([kept, saved])).not.toContain(password);

  const page = await context.newPage();
  await page.goto(`${server.url}/library/uiautomationrules`);
  await page.getByRole('link', { name: 'Shop login' }).click();
  await button(page, 'Try it').click();
  await expect(page.getByLabel('URLs')).toHaveValue(`${origin}/`);
  await page.getByLabel('I own these sites').check();
  await button(page, 'Start trial').click();
  await expect(page.getByText(/^Logged in: /)).toBeVisible({ timeout: 180_000 });
  await expect(page.getByRole('img', { name: /^After step/ })).toHaveCount(4);
  await expectAccessible(page);

  await page.goto(`${server.url}/library/uiautomaitonrules/new`);
  await page.getByLabel('Name').fill('Lost page');
  await page.getByLabel(/^Walk/).check();
  await page.getByLabel('URL of step 1').fill('/shop/{{page}}');
  await button(page, 'Add a step').click();
  await page.getByLabel('Action of step 2').selectOption('Open');
  await page.getByLabel('URL of step 2').fill('/shop/account');
  await button(page, 'Move step 2 up').click();
  await button(page, 'Save rule').click();
  await expect(page.getByText('Step 2: {{page}} is no argument')).toBeVisible();
  await button(page, 'Add an argument').click();
  await page.getByLabel('Name of argument 1').fill('page');
  await expectAccessible(page);
  await button(page, 'Save rule').click();
  await expect(page.getByRole('heading', { name: 'Lost page' })).toBeVisible();

  await page.goto(`${server.url}/scan/new?url=${origin}/shop/account`);
  await page.getByRole('radio', { name: /^Full Web Scan/ }).check();
  await page.getByRole('combobox', { name: 'UI automation rules' }).click();
  for (const name of [/^Shop login/, /^Lost page/])
    await page.getByRole('menuitemcheckbox', { name }).click();
  await page.keyboard.press('Escape');
  await page.getByLabel('Lost page: page').fill('nowhere');
  await button(page, 'More options').click();
  await page.getByLabel('Stay within').fill('/shop/(account|nowhere)');
  await page.getByLabel('Requests per second').fill('0');
  await page.getByLabel('I own these sites').check();
  await button(page, 'Start scan').click();
  await expect(page).toHaveURL(/\/scan\/\d+/);
  const id = Number(/\/scan\/(\d+)/.exec(page.url())[1]);
  const scan = await user.until(
    `query ($id: Int) { scan(scanId: $id) { progress coverage { outcome reason }
      exchanges(searches: ["/shop/account/orders", "200"], purposes: [crawl]) { pageInfo { count } } } }`,
    { id },
    ({ progress }) => !['not_started', 'in_progress'].includes(progress),
    400_000,
  );
  expect(scan.progress).toBe('done');
  expect(scan.coverage.filter(({ outcome }) => outcome === 'passed')).toEqual([]);
  expect(scan.coverage).toContainEqual({
    outcome: 'not_run',
    reason: expect.stringMatching(/^The UI automation rule "Lost page" failed\. Step 2 \(Open\).*404/),
  });
  expect(scan.exchanges.pageInfo.count).toBeGreaterThan(0);
});

import { startPracticeZone } from '@/demo/practice-zone';
import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, extensionTest as test, signIn } from '../support/browser/fixtures';
import { SHARED_FLAGS } from '../support/browser/server';
import { button } from '../support/browser/tickets';
import { register } from '../support/server/client';

const a = (name, data) => ({ type: 'A', name, data });
const RECORDS = [
  a('corp.test', '192.0.2.1'),
  a('api.corp.test', '192.0.2.2'),
  a('old.corp.test', '192.0.2.3'),
  a('lab.corp.test', '192.0.2.4'),
  a('shop.corp.test', '192.0.2.1'),
  { type: 'CNAME', name: 'www.corp.test', data: 'corp.github.io' },
  a('corp.github.io', '192.0.2.5'),
];

test('one domain becomes an inventory, by the wizard, the list, the graph and the side panel', async ({
  ownServer,
  context,
  extension,
  page,
  site,
  consoleErrors,
}) => {
  const zone = await startPracticeZone({ records: RECORDS });
  const server = await ownServer([...SHARED_FLAGS, '--dns-server', zone.server]);
  const user = await register(server);
  await signIn(context, user);
  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  const tab = (name) => page.getByRole('tab', { name });
  const row = (name) => page.getByRole('row').filter({ has: button(page, name) });

  try {
    await test.step('the agent suggests a seed and an exclusion, and the run starts', async () => {
      await page.goto(`${server.url}/inventory/assets`);
      await page.getByRole('link', { name: 'Discovery', exact: true }).click();
      await button(page, 'Set up discovery').click();
      await button(page, 'Save and run').click();
      await expect(main).toContainText('Name at least one domain');
      for (const [seeds, fault] of [
        ['2001:db8::/64', 'over the limit of 65,536 addresses'],
        ['it@corp.test', 'is not a domain, an address or a range'],
      ]) {
        await page.getByLabel('ranges that are yours').fill(seeds);
        await button(page, 'Save').click();
        await expect(main).toContainText(fault);
      }
      await page.getByLabel('ranges that are yours').clear();
      await button(page, 'Next').click();
      await page
        .getByLabel('Describe what is yours')
        .fill('We run corp.test and gone.test, except lab.corp.test.');
      await button(page, 'Suggest').click();
      await expect(page.getByRole('group', { name: 'Not found in DNS' })).toContainText('gone.test');
      for (const name of ['Suggested seeds', 'Not found in DNS'])
        await button(page.getByRole('group', { name }), 'Tick all').click();
      await tab('Sources').click();
      await expect(page.getByRole('checkbox', { name: /^crt\.sh/ })).toBeDisabled();
      await button(page, 'Save and run').click();
    });

    await test.step('the list says why each was found, and which source failed', async () => {
      await expect(row('api.corp.test')).toContainText('word list');
      await expect(row('www.corp.test')).toContainText('3rd party');
      await expect(row('lab.corp.test')).toHaveCount(0);
      // The seed's address is a reserved one, which this server does not let it dial.
      await expect(page.getByRole('group', { name: 'Sources' })).toContainText('Pages: failed');
      await expect(main).toContainText('gone.test is not in DNS.');
      const pager = await button(page, 'Next page').boundingBox();
      expect(pager.x + pager.width).toBeLessThan((await button(page, 'Copilot').boundingBox()).x);
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
      await button(page, 'api.corp.test').click();
      await expect(dialog).toContainText('A 192.0.2.2');
      await page.keyboard.press('Escape');
    });

    await test.step('a rejection prunes what hangs from it', async () => {
      await button(page, 'old.corp.test').click();
      await button(dialog, 'Reject').click();
      await expect(tab('Pruned 1')).toBeVisible();
      await expect(row('192.0.2.3')).toHaveCount(0);
    });

    await test.step('a branch of the graph is confirmed', async () => {
      await button(page, 'Graph').click();
      await page.getByRole('checkbox', { name: 'api.corp.test' }).check();
      await button(page, 'Select the branch (2)').click();
      await button(page, 'Confirm').click();
      await button(dialog, 'Confirm').click();
      await expect(tab('Confirmed 2')).toBeVisible();
      await button(page, 'List').click();
    });

    await test.step('a zone file adds a lead, and the search box finds it', async () => {
      await button(page, 'Upload').click();
      const buffer = Buffer.from('bücher.corp.test. A 192.0.2.1');
      await dialog
        .locator('input[type=file]')
        .setInputFiles({ name: 'corp.zone', mimeType: 'text/plain', buffer });
      await button(dialog, 'Upload').click();
      await expect(dialog).toBeHidden();
      await page.getByPlaceholder(/^Search candidates/).fill('BÜCH');
      await page.keyboard.press('Enter');
      await expect(tab('To review 1')).toBeVisible();
      await expect(main).toContainText('bücher.corp.test xn--bcher-kva.corp.test');
    });

    await test.step('a rule that confirms needs no owner', async () => {
      await page.goto(`${server.url}/policies/rules/new`);
      await page.getByLabel('Discovery candidates').check();
      await main.getByRole('textbox', { name: 'Name' }).fill('Sure finds');
      await button(page, 'Add an action').click();
      await page.getByRole('menuitem', { name: 'Confirm' }).click();
      await page.getByLabel('Only on demand').check();
      await button(page, 'Save rule').click();
      await button(dialog, 'Save').click();
      await expect(main).toContainText('For each match');
    });

    await test.step('the side panel rejects and confirms the site in the tab', async () => {
      await extension.pair(user);
      const panel = await extension.open();
      await extension.visit(site.url.replace('127.0.0.1', 'shop.corp.test'), panel, 'shop.corp.test');
      await expect(panel.getByRole('main')).toContainText('90 of 100');
      await button(panel, 'Reject').click();
      await expect(button(panel, 'Restore')).toBeVisible();
      await button(panel, 'Confirm').click();
      await button(panel.getByRole('dialog'), 'Confirm').click();
      await expect(panel.getByText('In the inventory', { exact: true })).toBeVisible();
    });
  } finally {
    // The server ends before the browser, whose pages still poll it.
    consoleErrors.allow(/net::ERR_/);
    await zone.close();
  }
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPracticeSite } from '@/demo/practice-site';
import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button } from '../support/browser/tickets';
import { BUILT } from '../support/server/process';

let site, scanner;
test.beforeAll(async () => void (site = await startPracticeSite({ variant: 'flawed' })));
test.afterAll(async () => {
  scanner?.kill();
  await site.close();
});

test('an admin adds a scanner, scans through it, and revokes it @full', async ({ page, user, server }) => {
  await page.goto('/library/scanners');
  await button(page, 'New scanner').first().click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Basement');
  await dialog.getByLabel('Network zone').fill('head office');
  await button(dialog, 'Add').click();
  await expect(dialog.getByRole('alert')).toContainText('A zone is one word');
  await dialog.getByLabel('Network zone').fill('office');
  await button(dialog, 'Add').click();
  const key = await dialog.getByRole('textbox', { name: 'Key' }).inputValue();
  await expect(dialog).toContainText(`glacis scanner --server ${server.url}`);
  await expectAccessible(page);
  await button(dialog, 'Done').click();
  const list = page.getByRole('table', { name: 'Scanners' });
  await expect(list).toContainText('Never connected');

  const flags = ['--server', server.url, '--allow-private', '127.0.0.0/8'];
  const env = { ...process.env, GLACIS_SCANNER_KEY: key };
  scanner = spawn(process.execPath, [BUILT, 'scanner', ...flags], { env, stdio: 'ignore' });
  const exited = once(scanner, 'exit');
  await expect(list).toContainText('Online');

  await page.goto(`/scan/new?url=${encodeURIComponent(site.url)}`);
  await page.getByRole('combobox', { name: 'Scan from' }).selectOption('Any scanner of office');
  await page.getByRole('checkbox', { name: /^I own these sites/ }).check();
  await button(page, 'Start scan').click();
  await page.waitForURL(/\/scan\/\d+/);
  expect(await user.scanEnd(Number(/\/scan\/(\d+)/.exec(page.url())[1]))).toMatchObject({ progress: 'done' });
  await expect(page.getByRole('region', { name: 'About this scan' })).toContainText('Basement');

  await page.goto('/library/scanners');
  await page.getByRole('link', { name: 'Basement' }).click();
  await expect(page.getByRole('region', { name: 'Machine' })).toContainText('127.0.0.0/8');
  await expect(page.getByRole('table', { name: 'Scans of this scanner' })).toContainText('Fast Scan');
  await expectAccessible(page);
  await button(page, 'Revoke').click();
  await button(dialog, 'Revoke').click();
  expect((await exited)[0]).toBe(2);

  await page.getByRole('link', { name: 'office', exact: true }).click();
  await expect(page.getByRole('row', { name: /127\.0\.0\.1/ })).toContainText('office');
});

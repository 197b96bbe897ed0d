import { readFile } from 'node:fs/promises';
import { VULNERABLE } from '../support/android-apps';
import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { captureFile, sessionPackets } from '../support/packets';

test("an uploaded capture's requests, endpoints and packets are explored @full", async ({
  page,
  context,
  user,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { id } = await user.scanApp(VULNERABLE);
  const main = page.getByRole('main');
  const show = (name) => page.getByRole('treeitem', { name }).click();

  await page.goto(`/scan/ide/${id}?view=http`);
  await main.getByRole('button', { name: 'Upload a capture' }).click();
  const buffer = captureFile(sessionPackets(), { container: 'pcapng' });
  await main.getByLabel('Capture file').setInputFiles({ name: 'login.cap', mimeType: '', buffer });
  await expect(main.getByRole('link', { name: '3 findings' })).toBeVisible();

  await main.getByRole('link', { name: '3 requests' }).click();
  await show(/^api\.example\.com/);
  await expect(main.getByRole('row')).toHaveText([/Request/, /POST \/v1\/login/, /GET \/v1\/notes/]);
  await main.getByLabel('Filter requests').fill('content:user=ann');
  await page.keyboard.press('Enter');
  await expect(main.getByRole('row')).toHaveCount(2);
  await main.getByRole('link', { name: 'POST /v1/login' }).click();
  await expect(main.getByRole('group', { name: 'Response' })).toContainText('"token": "***"');
  await expectAccessible(page);
  await main.getByRole('button', { name: 'Copy as curl' }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("--data-raw 'user=ann&password=***'");
  const saving = page.waitForEvent('download');
  await main.getByRole('button', { name: 'Export as HAR' }).click();
  expect(JSON.parse(await readFile(await (await saving).path(), 'utf8')).log.entries).toHaveLength(1);

  await show('API endpoints');
  await main.getByRole('link', { name: '/v1/login' }).click();
  await expect(main.getByRole('group', { name: 'Response schema' })).toContainText('"type": "integer"');

  await show('Packets');
  await main.getByRole('searchbox').fill('tls');
  await expect(main.getByRole('row')).toHaveText([/Summary/, /Client hello pay\.example\.com/]);
});

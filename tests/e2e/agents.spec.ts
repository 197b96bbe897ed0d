import { once } from 'node:events';
import { createServer } from 'node:http';
import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button, region } from '../support/browser/tickets';
import { inFolder, markerAgent } from '../support/store-agents';
import { zipOf } from '../support/zip';

test('an agent is published, enabled and chosen for a scan, and its finding leads back to it @full', async ({
  page,
  user,
}) => {
  const dialog = page.getByRole('dialog');
  async function publish(files) {
    const buffer = await zipOf(inFolder('markers/', files));
    await page
      .getByLabel('Agent files')
      .setInputFiles({ name: 'markers.zip', mimeType: 'application/zip', buffer });
    await button(page, 'Build and publish').click();
  }

  await page.goto('/library/agent/store');
  await expect(page.getByText('Always runs').first()).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Publish an agent').click();
  await publish(markerAgent('1.0.0', '[]'));
  await expect(page.getByText('1 of 1 case failed. Nothing was published.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Publish again').click();
  await publish(markerAgent());
  await page.getByRole('link', { name: 'Open the agent' }).click();

  await expect(region(page, 'Readme')).toContainText('Finds drafts.');
  await expect(region(page, 'Readme').locator('script, a')).toHaveCount(0);
  await button(page, 'Enable').click();
  await dialog.getByRole('textbox', { name: 'apiToken' }).fill('hunter-two-secret');
  await expectAccessible(page);
  await button(dialog, 'Enable').click();
  await expect(region(page, 'Arguments')).toContainText('Secret');

  const site = createServer((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/html' }).end('<p>DRAFT</p>'),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`/scan/new?url=http://127.0.0.1:${site.address().port}/`);
    await expect(page.getByRole('checkbox', { name: /corp\S*\/markers/ })).toBeChecked();
    await page.getByRole('checkbox', { name: /I own these sites/ }).check();
    await button(page, 'Start scan').click();
    await page.waitForURL(/\/scan\/\d+/);
    await user.scanEnd(Number(/\/scan\/(\d+)/.exec(page.url())[1]));
  } finally {
    site.close();
  }
  await page.getByRole('link', { name: 'Page holds a leftover marker' }).click();
  await page.reload();
  await expect(page.getByText('Take the page down.')).toBeVisible();
  await region(page, 'Classification')
    .getByRole('link', { name: /\/markers$/ })
    .click();

  await button(page, 'Edit').click();
  await page.getByRole('radio', { name: /^Listed/ }).check();
  await button(page, 'Save').click();
  await expect(page.getByText('Agent saved')).toBeVisible();
  await expectAccessible(page);
});

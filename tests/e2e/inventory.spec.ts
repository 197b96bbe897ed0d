import { readFileSync } from 'node:fs';
import { startPracticeSite } from '@/demo/practice-site';
import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, signIn, test } from '../support/browser/fixtures';
import { observe } from '../support/browser/inventory';
import { button, createTicket, menuItem, region } from '../support/browser/tickets';
import { addAssets, addOwner, assetKeys, assetsOf } from '../support/server/inventory';
import { workbook } from '../support/workbook';

const rowsOf = (page, name = 'Assets') => page.getByRole('table', { name, exact: true }).locator('tbody tr');
const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const tab = (page, name) => page.getByRole('tab', { name });
const heading = (page) => page.getByRole('heading', { level: 1 });

async function saved(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path());
}

async function submit(page, label, values) {
  const dialog = page.getByRole('dialog');
  for (const [name, value] of Object.entries(values)) {
    const field = dialog.getByLabel(name, { exact: true });
    await (value.label ? field.selectOption(value) : field.fill(value));
  }
  await button(dialog, label).click();
  await expect(dialog).toBeHidden();
}

test('assets are pasted, given owners and tags, imported, exported and deleted', async ({ page, user }) => {
  const dialog = page.getByRole('dialog');
  await page.goto('/inventory/owners');
  await button(page, 'Add default owners').click();
  await button(page, 'New owner').first().click();
  await submit(page, 'Save', { Name: 'Retail', Parent: { label: 'INTERNAL' } });
  await expect(rowsOf(page, 'Owners')).toHaveText([/INTERNAL/, /Retail, under INTERNAL/, /REJECTED/]);
  await expectAccessible(page);
  await link(page, 'Locations').click();
  await expect(page.getByText('No locations yet')).toBeVisible();
  await button(page, 'New location').first().click();
  await submit(page, 'Save', { Name: 'Frankfurt', Coordinates: '50.11, 8.68' });
  await expect(rowsOf(page, 'Locations')).toHaveText([/Frankfurt/]);
  await expectAccessible(page);

  await link(page, 'Assets').click();
  await expect(page.getByText('No assets yet')).toBeVisible();
  await page.keyboard.press('c');
  const hosts = Array.from({ length: 11 }, (_, index) => `h${index}.corp.test`);
  const pasted = dialog.getByLabel('Assets', { exact: true });
  await pasted.fill([...hosts, 'https://H0.corp.test./x', 'no such thing'].join('\n'));
  await dialog.getByLabel('Location').selectOption({ label: 'Frankfurt' });
  await button(dialog, 'Add 13 assets').click();
  await expect(pasted).toHaveValue('no such thing');
  await expectAccessible(page);
  await submit(page, 'Add', { Assets: '192.0.2.10', Location: { label: 'No location' } });
  await button(page, 'Domain 11').click();
  await button(page, 'Asset').click();
  await expect(rowsOf(page).first()).toContainText('h0.corp.test');
  await rowsOf(page).first().press('Space');
  await button(page, 'Select all 11 that match').click();
  await page.keyboard.press('e');
  await submit(page, 'Save', { Owner: { label: 'INTERNAL' }, 'Add tags': 'env:prod' });
  await expect(rowsOf(page).last()).toContainText(/INTERNAL.*env: prod/);
  expect(await assetKeys(user, { tagKeys: ['env:prod'], ownerNames: ['INTERNAL'] })).toHaveLength(11);
  await expectAccessible(page);

  await button(page, 'Map').click();
  await button(page, 'Frankfurt: 11 assets').click();
  await expect(region(page, 'Assets in Frankfurt')).toContainText('1–10 of 11');
  await expectAccessible(page);

  await button(page, 'Import').click();
  const choose = (name, buffer) =>
    page.getByLabel('Asset file').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });
  await choose('template.csv', await saved(page, button(page, 'Download template')));
  await expect(rowsOf(page, 'Preview')).toHaveText([/New/, /Exists/, /New/]);
  await expect(page.getByText('are not known')).toBeHidden();
  await choose(
    'sheet.xlsx',
    await workbook([
      ['Asset', 'Owner', 'Cost'],
      ['new.corp.test', 'Labs'],
      ['h0.corp.test', 'Retail'],
      ['not a name'],
    ]),
  );
  await expect(page.getByText('are not known, and are left out: Cost')).toBeVisible();
  await page.getByLabel('Create owners').uncheck();
  await expect(rowsOf(page, 'Preview')).toHaveText([/Refused.*Labs/, /Exists/, /Refused/]);
  await page.getByLabel('Create owners').check();
  await page.getByLabel('Update assets').check();
  await expect(rowsOf(page, 'Preview')).toHaveText([/New/, /Update/, /Refused/]);
  await expectAccessible(page);
  expect(String(await saved(page, button(page, 'Import 3 rows')))).toMatch(/^4,.*not a name/m);
  await expect(rowsOf(page, 'Refused rows')).toHaveText([/^4not a name.+/]);
  await expect(region(page, 'Import of sheet.xlsx')).toContainText('Created1Updated1');
  await expectAccessible(page);

  await page.goto('/inventory/assets?owner=Labs');
  expect(
    String(await saved(page, button(page, 'Export')))
      .trim()
      .split('\n')
      .slice(1),
  ).toEqual([expect.stringContaining('new.corp.test,Labs')]);

  await page.goto('/library/tags');
  await expect(rowsOf(page, 'Tags')).toHaveText([/env: prod/]);
  await expectAccessible(page);
  await link(page, '11').click();
  await rowsOf(page).first().press('Space');
  await button(page, 'Select all 11 that match').click();
  await button(page, 'Delete').click();
  await button(dialog, 'Delete').click();
  await expect(page.getByText('Nothing matches these filters')).toBeVisible();
  expect(await assetKeys(user, {})).toEqual(['192.0.2.10', 'new.corp.test']);
});

const service = (port, protocol, more) => ({
  host: 'api.corp.test',
  address: '192.0.2.1',
  port,
  protocol,
  ...more,
});
const CERTIFICATE = {
  subject: 'CN=api.corp.test',
  issuer: 'CN=Corp CA',
  serial: '0a1b',
  validFrom: '2020-01-01T00:00:00Z',
  validTo: '2021-01-01T00:00:00Z',
  sha256: 'ab'.repeat(32),
  keyType: 'RSA',
  keyBits: 2048,
  signatureAlgorithm: 'sha256WithRSAEncryption',
  names: ['api.corp.test'],
};

test('what scans saw can be searched, read, compared and followed through the graph @full', async ({
  page,
  user,
}) => {
  await observe(user, {
    'corp.test': { live: false },
    'api.corp.test': { services: [service(22, 'ssh')] },
    '192.0.2.1': { geolocations: [{ city: 'Paris', country: 'France', latitude: 48.85, longitude: 2.35 }] },
  });
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/inventory/assets/domain');
  await expect(rowsOf(page)).toHaveCount(2);
  expect(scripts.join()).not.toMatch(/query-editor|explorer|world-map/);
  const picture = await page.screenshot({ type: 'jpeg', quality: 20 });
  await observe(user, {
    'api.corp.test': {
      services: [service(8443, 'https', { product: 'nginx', certificates: [CERTIFICATE] })],
      fingerprints: [{ name: 'Express', type: 'framework', version: '4.1', detail: '<b>X-Powered-By</b>' }],
      dnsRecords: [{ record: 'MX', value: '10 mail.elsewhere.test' }],
      whois: [{ org: 'Corp Ltd', email: 'dns@corp.test' }],
      screenshots: [
        { url: 'https://api.corp.test/', image: `data:image/jpeg;base64,${picture.toString('base64')}` },
      ],
    },
  });
  await button(page, /^Domain/).click();
  await expect(page.getByRole('img', { name: 'Map: Paris, France' })).toBeVisible();
  await tab(page, 'Dead Assets 1').click();
  await expect(rowsOf(page)).toHaveText([/^corp\.test/]);
  await tab(page, 'All Assets').click();

  const box = page.getByRole('combobox', { name: 'Search assets' });
  const panel = page.getByRole('form', { name: 'Filter assets' });
  await box.click();
  await expect(panel.getByRole('tab')).toHaveText([/Asset/, /Ownership/, /Tags/]);
  await button(panel, 'More filters').click();
  await tab(panel, 'Services').click();
  await panel.getByLabel('Port', { exact: true }).fill('8443');
  await expect(panel.locator('datalist [value="8443"]')).toBeAttached();
  await expect(tab(panel, 'Services')).toContainText('1');
  await expectAccessible(page);
  await button(panel, 'Search').click();
  await expect(rowsOf(page)).toHaveText([/api\.corp\.test/]);

  await box.click();
  await button(panel, 'Clear').click();
  await box.click();
  await panel.getByRole('switch').check();
  await expect(panel.getByRole('textbox', { name: 'Advanced query' })).toBeFocused();
  await page.keyboard.type("fingerprint.name = 'ng");
  await expect(panel.getByRole('status')).toContainText(/Syntax error:.*line 1, column 20/);
  await expect(panel.locator('.squiggly-error')).toBeVisible();
  await expect(button(panel, 'Search')).toBeDisabled();
  await expect(page.locator('.suggest-widget')).toContainText('nginx');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(button(panel, 'Search')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(rowsOf(page)).toHaveText([/api\.corp\.test/]);
  await button(page, 'Saved searches').click();
  await button(page, 'Save this search').click();
  await submit(page, 'Save', { Name: 'Proxies' });
  await page.goto('/library/filters');
  await link(page, 'Proxies').click();

  await link(page, 'api.corp.test').click();
  await expect(rowsOf(page, 'Services')).toHaveText([/8443https192.0.2.1nginxAdded/]);
  await expect(region(page, 'Certificates (1)')).toContainText(/Expired.*Corp CA/);
  await expect(rowsOf(page, 'Fingerprints')).toContainText(['<b>X-Powered-By</b>']);
  await expect(rowsOf(page, 'DNS records')).toContainText(['mail.elsewhere.test']);
  await expect(rowsOf(page, 'Whois')).toContainText(['Corp Ltd']);
  await expect(page.getByAltText('Screenshot of https://api.corp.test/')).toBeVisible();
  await expect(region(page, 'Ancestors').getByRole('link')).toHaveText(['corp.test']);
  await expectAccessible(page);
  await tab(page, 'History').click();
  await expect(rowsOf(page, 'Changes').filter({ hasText: 'Service' })).toHaveText([
    /Added.*8443/,
    /Removed.*22\/ssh/,
  ]);
  await button(page, 'All records').last().click();
  await expect(rowsOf(page, 'Services')).toHaveText([/22ssh/]);
  await expectAccessible(page);

  await page.goto('/inventory/assets?asset=corp.test&view=graph&depth=0');
  const canvas = page.getByRole('img', { name: /^Graph of/ });
  await expect(canvas).toHaveAttribute('aria-busy', 'false');
  await expect(canvas).toHaveAccessibleName('Graph of 1 node, 0 links');
  await canvas.click();
  await button(page.getByRole('list', { name: 'Links' }), 'api.corp.test').click();
  await button(page, 'mail.elsewhere.test').click();
  await button(page, 'Add to inventory').click();
  await button(page.getByRole('dialog'), 'Add').click();
  await expect(link(page, 'Open the asset')).toBeVisible();
  await button(page.getByRole('list', { name: 'Links' }), 'api.corp.test').click();
  await button(page, '192.0.2.1').click();
  await expect(page.getByRole('list', { name: 'Path from a seed' }).getByRole('listitem')).toHaveText([
    'corp.test',
    'has subdomain api.corp.test',
    'resolves to 192.0.2.1',
  ]);
  await expectAccessible(page);
  await link(page, 'Open the asset').click();
  await expect(region(page, 'Geolocation')).toContainText('Paris');
  await page.setViewportSize({ width: 360, height: 700 });
  await expectNoSidewaysScroll(page);
});

test('a scanned app and site lead to their tickets and scans, and tickets take tags @full', async ({
  page,
  user,
}) => {
  await user.scanApp('tests/fixtures/android/shop-vulnerable.apk');
  const site = await startPracticeSite({ variant: 'flawed' });
  const scan = await user.scanUrls(site.url).finally(() => site.close());
  await page.goto(`/scan/${scan.id}?tab=details`);
  await link(page, '127.0.0.1').first().click();
  await expect(rowsOf(page, 'Services')).toContainText([new URL(site.url).port]);
  await expectAccessible(page);
  await button(page, 'Scan').click();
  await expect(page.getByLabel('URLs')).toHaveValue(site.url);

  const [app] = await assetsOf(user, 'id key', { assetTypes: ['android'] });
  await page.goto(`/inventory/assets/android/${app.id}`);
  await expect(region(page, /^Permissions/)).toContainText('android.permission.INTERNET');
  await expect(region(page, /^Components/)).toContainText('android.intent.action.MAIN');
  await expect(region(page, /^Back-end links/)).toContainText('Not in the inventory');
  await page.getByRole('combobox', { name: 'Tags' }).fill('tier:1');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove tier: 1')).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Scans').click();
  await expect(rowsOf(page, 'Scans')).toHaveText([/Android/]);
  await tab(page, 'Tickets').click();
  await rowsOf(page, 'Related tickets').first().click();
  await page.getByRole('combobox', { name: 'Tags' }).fill('sprint:7');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Remove sprint: 7')).toBeVisible();
  await expectAccessible(page);
  await link(region(page, 'Assets'), app.key).click();
  await expect(heading(page)).toHaveText(app.key);

  await createTicket(user, { title: 'Chore', tags: [{ name: 'sprint', value: '7' }] });
  await page.goto('/remediation/tickets?tag=sprint');
  await expect(rowsOf(page, 'Tickets')).toHaveCount(2);
  await page.getByLabel('Select all rows').check();
  await button(page.getByRole('group', { name: 'Selected tickets' }), 'Tags').click();
  await submit(page, 'Save', { 'Add tags': 'late', 'Remove tags': 'sprint:7' });
  await expect(page.getByText('Nothing matches these filters')).toBeVisible();
  expect(await user.call('{ ticketTags { name ticketCount } }')).toEqual([{ name: 'late', ticketCount: 2 }]);
});

test('an auditor sees only the assets of the owners that an admin grants', async ({
  page,
  context,
  user,
}) => {
  const ownerId = await addOwner(user, { name: 'Retail', ownershipType: 'INTERNAL' });
  await addAssets(user, ['shop.corp.test'], `ownerId: ${ownerId}`);
  const [hidden] = await addAssets(user, ['corp.test']);
  const auditor = await user.invite('ATTACK_SURFACE_AUDITOR');
  await page.goto('/settings/access');
  await button(page, `Actions for ${auditor.email}`).click();
  await menuItem(page, 'Grant owners').click();
  await page.getByRole('checkbox', { name: 'Retail' }).check();
  await expectAccessible(page);
  await submit(page, 'Save', {});
  await expect(rowsOf(page, 'Members').filter({ hasText: auditor.email })).toContainText('Retail');

  await signIn(context, auditor);
  await page.goto('/');
  await expect(page.getByText('You see the assets of Retail.')).toBeVisible();
  await expect(rowsOf(page)).toHaveText([/shop\.corp\.test/]);
  await expect(button(page, 'All types 1')).toBeVisible();
  await link(page, 'shop.corp.test').click();
  await expect(page.getByRole('tab')).toHaveText([/Overview/, /History/, /Graph/]);
  await expect(button(page, 'Edit')).toBeVisible();
  await expect(button(page, 'Scan')).toBeHidden();
  await expect(region(page, 'Ancestors')).toBeHidden();
  await expectAccessible(page);
  await tab(page, 'Graph').click();
  await expect(page.getByRole('img', { name: 'Graph of 1 node, 0 links' })).toBeVisible();
  await page.goto(`/inventory/assets/${hidden}`);
  await expect(heading(page)).toHaveText('Asset not found');
});

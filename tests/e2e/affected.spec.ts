import { readFile } from 'node:fs/promises';
import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button } from '../support/browser/tickets';
import { affectedBefore, cveRecord } from '../support/cve';
import { jsonFile } from '../support/osv';
import { addAssets } from '../support/server/inventory';

const CVE = 'CVE-2030-7001';

const nmapHost = (address, service) => `<host><status state="up"/><address addr="${address}" addrtype="ipv4"/>
  <ports><port protocol="tcp" portid="80"><state state="open"/><service name="http" method="probed" ${service}/></port></ports></host>`;

test('a CVE and a typed range are answered, linked, exported and ticketed @full', async ({
  page,
  user,
  server,
}) => {
  await server.staff.call(
    'mutation ($file: Upload!) { importAdvisoryFeed(format: cve, name: "Affected", files: [$file]) { feed { id } } }',
    {
      file: jsonFile(cveRecord(CVE, affectedBefore('Acme', 'Gatekeeper', '1.0.0', '1.4.0'))),
    },
  );
  await addAssets(user, ['unscanned.example.com']);
  await user.importReport(`<?xml version="1.0"?><nmaprun scanner="nmap" start="1700000000" version="7.94">
    ${nmapHost('192.0.2.1', 'product="Acme Gatekeeper" version="1.2.0"')}${nmapHost('192.0.2.2', 'product="Acme Gatekeeper" version="1.4.1"')}
    <runstats><finished time="1700000100"/></runstats></nmaprun>`);
  const row = (name) => page.getByRole('row').filter({ hasText: name });

  await page.goto('/threat/affected');
  await page.getByLabel('CVE or advisory id').fill(CVE.toLowerCase());
  await button(page, 'Check').click();
  await expect(page.getByRole('heading', { name: `Are we affected by ${CVE}?` })).toBeVisible();
  await expect(row('192.0.2.1')).toContainText('1.2.0 is among the affected versions');
  await expect(row('192.0.2.2')).toContainText('Not affected');
  await expect(row('unscanned')).toContainText('It has never been scanned.');
  await expectAccessible(page);

  await button(page, 'Open tickets').click();
  await button(page.getByRole('dialog'), 'Open tickets').click();
  await expect(row('192.0.2.1').getByRole('link', { name: /-\d+$/ })).toBeVisible();
  await button(page, 'Open tickets').click();
  await button(page.getByRole('dialog'), 'Open tickets').click();
  await expect(page.getByText('Each of these assets has a ticket already.')).toBeVisible();

  await page.getByRole('tab', { name: 'Cannot tell 1' }).click();
  await page.reload();
  await expect(page.getByRole('row')).toHaveCount(2);
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain(
    'Cannot tell,unscanned.example.com',
  );

  await page.getByRole('tab', { name: 'By product and versions' }).click();
  await page.getByRole('combobox', { name: 'Product' }).fill('gatek');
  await page.getByRole('option', { name: /Acme Gatekeeper/ }).click();
  await page.getByLabel('Affected versions').fill('up to 1.4.1');
  await button(page, 'Check').click();
  await expect(page.getByRole('alert')).toContainText('Is 1.4.1 itself affected?');
  await page.getByLabel('Affected versions').fill('1.0 - 1.4.1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tab', { name: 'Affected 2', exact: true })).toBeVisible();
});

import { expectAccessible } from '../support/browser/accessibility';
import { expect, signIn, test } from '../support/browser/fixtures';
import { button, region } from '../support/browser/tickets';
import { register } from '../support/server/client';
import { kevText } from '../support/threat-feeds';

const CVE = 'CVE-2024-1000';
const REPORT = `<NessusClientData_v2><Report><ReportHost name="shop.test">
  <ReportItem port="443" protocol="tcp" severity="2" pluginID="1" pluginName="Old server"><cve>${CVE}</cve></ReportItem>
  </ReportHost></Report></NessusClientData_v2>`;

test('an imported catalogue flags an asset and raises its ticket @full', async ({
  page,
  context,
  ownServer,
}) => {
  const server = await ownServer();
  const staff = await register(server);
  await staff.importReport(REPORT);
  await signIn(context, staff);
  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];

  await page.goto(`${server.url}/threat`);
  await expect(main).toContainText('The KEV feed is missing.');
  await main.getByRole('link', { name: 'Manage the feeds' }).click();
  await button(page, 'Import a feed').click();
  await dialog.getByRole('radio', { name: 'KEV' }).check();
  const buffer = Buffer.from(kevText([{ cveID: CVE, knownRansomwareCampaignUse: 'Known' }]));
  await dialog.getByLabel('Files').setInputFiles({ name: 'kev.json', mimeType: '', buffer });
  await button(dialog, 'Import').click();
  await expect(region(page, 'KEV')).toContainText('1 record');
  await staff.until(
    '{ tickets { tickets { priority } } }',
    {},
    ({ tickets }) => tickets[0].priority === 'P0',
  );

  await page.getByRole('link', { name: /Threat Center/ }).click();
  await button(main, 'Exploited').click();
  await expect(page).toHaveURL(/exploited/);
  await expect(main.getByRole('row', { name: CVE })).toContainText('Ransomware');
  await expectAccessible(page);
  await main.getByRole('link', { name: CVE }).click();
  await expect(main.getByRole('table', { name: 'Affected assets' })).toContainText('shop.test');
  await expectAccessible(page);
  await main.getByRole('table', { name: 'Tickets' }).getByRole('link').click();
  await expect(main).toContainText(`as ${CVE} is known to be exploited`);
  await expect(main).toContainText(/Used by ransomware\s*Yes/);

  await page.goBack();
  await main.getByRole('link', { name: 'shop.test' }).click();
  await main.getByRole('tab', { name: 'Threats (1)' }).click();
  await expect(main.getByRole('row', { name: CVE })).toContainText('Exploited');
});

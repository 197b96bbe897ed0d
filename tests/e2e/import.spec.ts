import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button, region } from '../support/browser/tickets';
import { report, zapReport } from '../support/reports';

const SHOP = 'https://shop.example.test';

test('a report is tried, imported and followed to its evidence and ticket', async ({ page, user }) => {
  const choose = (content) =>
    page
      .getByLabel('Report file')
      .setInputFiles({ name: 'nightly', mimeType: '', buffer: Buffer.from(content) });
  const forecast = region(page, 'Dry run: nothing has changed yet');
  await user.importReport(report('nuclei.jsonl'));
  await user.importReport(zapReport({ [SHOP]: [{ rule: 1 }, { rule: 2 }] }));
  await page.goto('/scan/list');
  await button(page.getByRole('main'), 'Import').click();

  await test.step('a damaged file is refused', async () => {
    await choose(report('nmap.xml').subarray(0, 600));
    await expect(page.getByRole('alert')).toContainText('cut short');
    await expect(button(page.getByRole('main'), 'Import')).toBeHidden();
  });

  await test.step('a report with no target asks for one, and a new target needs a new dry run', async () => {
    await choose('title,severity\nWeak key,High\n');
    await expect(forecast).toContainText('does not say what was scanned');
    await page.getByLabel('Target').fill('image:shop');
    await button(page, 'Dry run').click();
    await expect(forecast).toContainText(/Targets\s*shop/);
    await expect(forecast).not.toContainText('does not say');
    await page.getByLabel('Target').fill('');
  });

  await test.step("a dry run tells what DefectDojo's export brings", async () => {
    await choose(report('defectdojo.csv'));
    await expect(forecast).toContainText('3 first-seen dates, 1 note, 1 false positive, 1 exception');
    await expect(forecast).toContainText('duplicates (1)');
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  });

  const counts = /Created\s*1 .*Verified\s*1 .*Reopened\s*0 .*Untouched\s*1 /;
  await choose(zapReport({ [SHOP]: [{ rule: 1 }, { rule: 10035, evidence: '<b>no header</b>' }] }));
  await expect(forecast).toContainText(counts);
  await button(page.getByRole('main'), 'Import').click();
  await expect(region(page, 'What the import did')).toContainText(counts);
  await expectAccessible(page);

  await page.getByRole('link', { name: /HSTS/ }).first().click();
  await expect(page.getByRole('figure', { name: 'Instance' })).toContainText('<b>no header</b>');
  await expect(page.getByRole('figure', { name: 'Reported as' })).toContainText('zap:10035');
  await region(page, 'This finding').getByRole('link').first().click();
  await expect(region(page, 'Details')).toContainText('nuclei, ZAP');
});

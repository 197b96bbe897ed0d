import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button, createTicket, region, updateTicket } from '../support/browser/tickets';

test('the home page sums up the tickets, leads to their rows, and prints', async ({ page, user }) => {
  await page.goto('/');
  await expect(page).toHaveURL('/dashboard/posture');
  await expect(page.getByRole('link', { name: 'Start your first scan' })).toBeVisible();

  await user.scanApp('tests/fixtures/ios/shop-fixed.ipa', 'ios');
  await createTicket(user, { title: 'Late', riskRating: 'CRITICAL', customDueDate: '2020-01-01T00:00:00Z' });
  await createTicket(user, { title: 'Fresh', riskRating: 'HIGH' });
  const [mended, back] = [
    await createTicket(user, { title: 'Mended', riskRating: 'HIGH' }),
    await createTicket(user, { title: 'Back', riskRating: 'LOW' }),
  ];
  for (const key of [mended, back]) await updateTicket(user, key, { status: 'FIXED' });
  await updateTicket(user, back, { status: 'REOPEN' });
  await page.reload();
  await expect(region(page, 'Open now').getByRole('link').first()).toHaveText('3');
  await expect(region(page, 'SLO compliance')).toContainText('75%');
  await expect(region(page, 'Reopen rate')).toContainText('50%');
  await expect(region(page, 'Fix first').getByRole('rowheader')).toHaveText([/^Late/, /^Fresh/, /^Back/]);
  await expect(region(page, 'Scan calendar').getByRole('link', { name: /: 1 scan$/ })).toBeVisible();
  const trend = region(page, 'Open tickets over time');
  const bar = trend.getByRole('option', { name: /Critical, 1/ });
  await expect(bar).toBeVisible();
  await expectAccessible(page);

  const rows = page.getByRole('table', { name: 'Tickets' }).locator('tbody tr');
  for (const [figure, title] of [
    [region(page, 'Overdue now').getByRole('link').first(), /Late/],
    [region(page, 'Median time to fix').getByRole('link', { name: '< 1 day' }), /Mended/],
    [region(page, 'Reopen rate').getByRole('link', { name: '50%' }), /Back/],
    [bar, /Late/],
  ]) {
    await figure.click();
    await expect(rows).toHaveText([title]);
    await page.goBack();
  }

  await page.getByLabel('Period', { exact: true }).selectOption('Last 30 days');
  await button(trend, 'Table').click();
  await expect(trend.locator('tbody tr')).toHaveCount(30);
  await page.setViewportSize({ width: 390, height: 800 });
  await expectNoSidewaysScroll(page);
  const overflow = (table) => table.offsetWidth - table.parentElement.clientWidth;
  const ratings = page.getByRole('table', { name: 'Risk by rating' });
  await expect.poll(() => ratings.evaluate(overflow)).toBeLessThanOrEqual(0);

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.getByRole('banner')).toBeHidden();
  await expect(button(page, 'Print')).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, signIn, test } from '../support/browser/fixtures';
import { button } from '../support/browser/tickets';

const boxOf = (page) => page.getByRole('combobox', { name: 'Search scans' });
const rowsOf = (page) => page.getByRole('table', { name: 'Scans' }).locator('tbody tr');

async function type(page, text) {
  await boxOf(page).fill(text);
  await boxOf(page).press('Enter');
}

test('filters are typed or picked, live in the URL, and follow the back button', async ({ page, user }) => {
  await Promise.all([
    user.scanApp('tests/fixtures/ios/shop-vulnerable.ipa', 'ios'),
    user.scanApp('tests/fixtures/android/shop-vulnerable.apk'),
  ]);
  await page.goto('/library/filters');
  await expect(boxOf(page)).toBeVisible();
  await page.keyboard.press('/');
  await page.keyboard.type('shop\n');
  await expect(page).toHaveURL('/scan/list?search=shop');
  await expect(rowsOf(page)).toHaveCount(2);

  const panel = page.getByRole('form', { name: 'Filter scans' });
  await boxOf(page).click();
  await expect(button(panel, 'Search')).toBeDisabled();
  await expectAccessible(page);
  await button(panel, 'Android').click();
  await panel.getByLabel('Created after').fill('soon');
  await page.keyboard.press('Enter');
  await expect(panel.getByRole('alert')).toContainText('30d');
  await panel.getByLabel('Created after').fill('1w');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/search=shop&type=android&createdAfter=1w$/);
  await expect(rowsOf(page)).toHaveCount(1);

  await page.reload();
  await expect(rowsOf(page)).toHaveCount(1);
  await boxOf(page).click();
  await expect(button(panel, 'Android')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('contentinfo').click({ position: { x: 5, y: 5 } });
  await expect(panel).toBeHidden();
  await page.goBack();
  await expect(rowsOf(page)).toHaveCount(2);
  await expect(button(page, 'Remove type: Android')).toBeHidden();

  await type(page, '!.apk');
  await expect(rowsOf(page)).toHaveText([/\.ipa/]);
  await type(page, 'target:https://a.test:8443/?a=1&b=%');
  await expect(button(page, 'Remove target: https://a.test:8443/?a=1&b=%')).toBeVisible();
  await expect(button(page, 'Clear filters')).toBeVisible();
  await boxOf(page).press('Backspace');
  await expect(rowsOf(page)).toHaveCount(1);

  await boxOf(page).fill('risk:');
  await expect(page.getByRole('option', { name: /Critical/ })).toBeVisible();
  await expectAccessible(page);
  for (const risk of ['crit', 'HIGH', 'medium', 'low', 'info', 'secure']) await type(page, `risk:${risk}`);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await button(page, '+ 2 Items...').click();
  await expect(button(page, 'Remove risk: Secure')).toBeVisible();
});

test('a search is saved for oneself or for everyone, and found again', async ({ page, context, user }) => {
  async function save(query, name, audience) {
    await page.goto(`/scan/list?${query}`);
    await button(page, 'Saved searches').click();
    await button(page, 'Save this search').click();
    const dialog = page.getByRole('dialog', { name: 'Save this search' });
    await button(dialog, 'Save').click();
    await expect(dialog.getByText('Name is required')).toBeVisible();
    await dialog.getByLabel('Name').fill(name);
    await dialog.getByLabel(audience).check();
    await button(dialog, 'Save').click();
    await expect(page.getByText('Search saved')).toBeVisible();
  }
  await save('progress=error', 'Failures', 'Only for you');
  await save('risk=HIGH&createdAfter=30d', 'Recent risks', 'Shared with the organisation');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Failures/ }).click();
  await expect(page).toHaveURL('/scan/list?progress=error');

  await page.goto('/library/filters');
  await button(page, 'Actions for Failures').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByRole('row', { name: /Failures/ })).toBeHidden();

  await signIn(context, await user.invite('Reader'));
  await expect(page.getByRole('link', { name: 'Recent risks' })).toBeVisible();
  await expect(button(page, 'Actions for Recent risks')).toBeHidden();
  await page.getByRole('link', { name: 'Recent risks' }).click();
  await expect(page).toHaveURL('/scan/list?risk=HIGH&createdAfter=30d');
});

import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button } from '../support/browser/tickets';

test('an admin is told what a retention would remove, and saves it @full', async ({ page, user }) => {
  await page.goto('/settings/organisation');
  const card = page.getByRole('region', { name: 'Retention' });
  await card.getByLabel('Keep app files for').fill('0');
  await expect(card.getByText('Enter a whole number from 1 to 3,650')).toBeVisible();
  await expect(button(card, 'Save')).toBeDisabled();
  await card.getByLabel('Keep app files for').fill('180');
  await expect(card.getByText('Nothing is old enough')).toBeVisible();
  await expectAccessible(page);
  await button(card, 'Save').click();
  await expect(page.getByText('Retention saved')).toBeVisible();
  const { organisation } = await user.call(
    '{ me { organisation { settings { appRetentionDays recordRetentionDays } } } }',
  );
  expect(organisation.settings).toEqual({ appRetentionDays: 180, recordRetentionDays: null });
});

import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button } from '../support/browser/tickets';
import { addAssets } from '../support/server/inventory';
import { startFakeSlack } from '../support/vendors/slack';

let slack;
test.beforeAll(async () => void (slack = await startFakeSlack()));
test.afterAll(() => slack.close());

test('an admin adds a Slack channel, reads why it fails, and retries @full', async ({ page, user }) => {
  const channel = slack.addChannel();
  await page.goto('/library/integrations');
  await page.getByRole('link', { name: /^Slack/ }).click();
  await button(page, 'Add a channel').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('#security');
  await button(dialog, 'Add').click();
  await expect(dialog.getByRole('alert')).toContainText(
    'creating the chat integration: The webhook URL is required.',
  );
  await dialog.getByLabel('Webhook URL').fill(channel.url);
  await dialog.getByLabel('Assets are added').check();
  await dialog.getByLabel('Gather news for').selectOption('An hour');
  await expectAccessible(page);
  await button(dialog, 'Add').click();
  await button(page, 'Send a test').click();
  const health = page.getByRole('group', { name: '#security' });
  await expect(health).toContainText('Working');

  channel.state = 'archived';
  await addAssets(user, ['shop.test']);
  await expect.poll(() => user.call('{ integrations { pendingCount } }')).toEqual([{ pendingCount: 1 }]);
  await page.reload();
  await button(page, 'Actions for Message').click();
  await page.getByRole('menuitem', { name: 'Send now' }).click();
  await expect(health.getByRole('alert')).toContainText('The channel is archived.');
  await expectAccessible(page);

  delete channel.state;
  await button(health, 'Retry all failed').click();
  await expect(page.getByRole('table', { name: 'Deliveries' })).toContainText('Posted: 1 new asset.');
  expect(channel.messages.at(-1).lines).toEqual(['1 new asset', 'Asset shop.test']);
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByText('Posted: 1 new asset.')).toBeVisible();
  await expect
    .poll(() =>
      page
        .getByRole('table', { name: 'Deliveries' })
        .evaluate((table) => table.getBoundingClientRect().right),
    )
    .toBeLessThan(360);
  await page.getByLabel('State').selectOption('Failed');
  await expect(button(page, 'Clear filters')).toBeVisible();

  channel.state = 'archived';
  await addAssets(user, ['wiki.test']);
  await expect.poll(() => user.call('{ integrations { pendingCount } }')).toEqual([{ pendingCount: 1 }]);
  const [{ id }] = (await user.call('{ deliveries(states: [PENDING]) { deliveries { id } } }')).deliveries;
  await user.call(`mutation { retryDelivery(deliveryId: ${id}) { delivery { id } } }`);
  await expect.poll(() => user.call('{ integrations { failedCount } }')).toEqual([{ failedCount: 1 }]);
  await page.reload();
  await button(page, 'Actions for Message').click();
  await page.getByRole('menuitem', { name: 'Dismiss' }).click();
  await expect(button(health, 'Retry all failed')).toBeHidden();

  await button(health, 'Pause').click();
  await expect(health).toContainText('Paused');
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('No channels yet')).toBeVisible();
});

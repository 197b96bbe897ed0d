import { DISCOVERY_JOB } from '@/domain/potential-node';
import { test as base, expect, signIn } from '../support/browser/fixtures';
import { SHARED_FLAGS } from '../support/browser/server';
import { button, menuItem } from '../support/browser/tickets';
import { addRule } from '../support/server/automation';
import { PASSWORD, register } from '../support/server/client';
import { addLocation, addOwner } from '../support/server/inventory';
import { startFakeSlack } from '../support/vendors/slack';
import { startVanta } from '../support/vendors/vanta';

const REASON = 'The disk is full.';
const WHILE = 'Something went wrong while';

const test = base.extend({
  baseURL: 'about:blank',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its first parameter.
  vendors: async ({}, use) => {
    const [slack, vanta] = [await startFakeSlack(), await startVanta()];
    await use({ slack, vanta });
    await Promise.all([slack.close(), vanta.close()]);
  },
});
test.use({ serviceWorkers: 'block' });

/** Gives `provoke`, which has the server fail one operation during `act`, and then expects the message. */
async function saboteur(page) {
  let replies = {};
  await page.route('**/apis/*graphql', (route) => {
    const json = replies[route.request().postDataJSON().operationName];
    return json ? route.fulfill({ json }) : route.continue();
  });
  return (operation, message, act, data) =>
    test.step(message, async () => {
      replies = { [operation]: data ? { data } : { errors: [{ message: REASON }] } };
      await act();
      await expect(page.getByText(data ? message : `${message} ${REASON}`).first()).toBeVisible();
      replies = {};
      // All at once, since an alert also goes by itself.
      await page
        .locator('[aria-live] button[aria-label=Dismiss]')
        .evaluateAll((buttons) => buttons.forEach((one) => one.click()));
    });
}

test('a failure says what failed, and why @full', async ({ page, context, vendors, ownServer }) => {
  test.setTimeout(900_000);
  const server = await ownServer([
    ...SHARED_FLAGS,
    '--offline',
    '--source-url',
    `vanta=${vendors.vanta.url}`,
  ]);
  const user = await register(server);
  const provoke = await saboteur(page);
  const dialog = page.getByRole('dialog').last();
  const open = (href) => page.evaluate((to) => window.__TSR_ROUTER__.navigate({ href: to }), href);
  const press = (name) => button(page, name).first().click();
  const submit = (name) => button(dialog, name).click();
  const shows = (text) => expect(page.getByText(text).first()).toBeVisible();
  const choose = async (row, action) => {
    await press(`Actions for ${row}`);
    await menuItem(page, action).click();
  };
  const steps = (first, second) => async () => {
    await press(first);
    await submit(second);
  };

  await test.step('a guest', async () => {
    await page.goto(`${server.url}/account/new`);
    await page.getByLabel('Email').fill('new@corp.test');
    await page.getByLabel('Password').fill(PASSWORD);
    await provoke('RegisterUser', 'Error response:', () => press('Create account'));
    await open('/public/newsletter');
    await provoke('SubscribeNewsletter', 'Error response:', () => press('Subscribe'));
    await provoke('Pricing', 'Failed to fetch products:', () => open('/plans/select'));
  });

  await addOwner(user, { name: 'Team', ownershipType: 'INTERNAL' });
  await addLocation(user, { name: 'Office' });
  await addRule(user, 'Inventory', ['type:domain'], { add_tags: { tags: 'new' } }, { active: false });
  await user.call('mutation { sendMessage(question: "/help") { message { id } } }');
  await user.call('mutation { createAppIntegration(input: { name: "Beta" }) { __typename } }');
  await user.call(
    'mutation ($input: SlackIntegrationInput!) { createSlackIntegration(input: $input) { __typename } }',
    {
      input: { name: '#security', webhookUrl: vendors.slack.addChannel().url },
    },
  );
  const { clientId, clientSecret, resourceIds } = vendors.vanta.addApp();
  await user.call('mutation ($input: VantaInput!) { configureVanta(input: $input) { __typename } }', {
    input: { clientId, clientSecret, resourceIds },
  });
  await signIn(context, user);
  await page.goto(`${server.url}/library/filters`);
  await shows('No saved searches yet');

  await test.step('lists', async () => {
    for (const [operation, path, message] of [
      ['Locations', '/inventory/locations', 'Error fetching locations:'],
      ['Owners', '/inventory/owners', 'Error fetching owners:'],
      ['Tags', '/library/tags', 'Error fetching tags:'],
      ['OnboardingTasks', '/onboarding', 'Error fetching onboarding tasks:'],
      ['Tickets', '/remediation/tickets?view=board', 'Could not fetch the ticket count.'],
      ['AppIntegrations', '/library/integrations/appcenter', `${WHILE} fetching the app configurations:`],
      ['SlackChannels', '/library/integrations/slack', `${WHILE} fetching the chat configurations:`],
      ['VantaIntegration', '/library/integrations/vanta', `${WHILE} fetching the Vanta integration:`],
    ])
      await provoke(operation, message, () => open(path));
  });

  await test.step('the inventory', async () => {
    await open('/inventory/locations');
    await choose('Office', 'Delete');
    await provoke('DeleteLocation', 'Error deleting location:', () => submit('Delete'));
    await open('/inventory/owners');
    await provoke('CreateOwner', 'Error creating Owner:', steps('New owner', 'Save'));
    await submit('Cancel');
    await choose('Team', 'Edit');
    await provoke('UpdateOwner', 'Error updating owner:', () => submit('Save'));
    await submit('Cancel');
    await open('/library/tags');
    const sweep = steps('Delete unused tags', 'Delete');
    await provoke('DeleteUnusedTags', 'An error occurred while deleting unused tags.', sweep);

    await open('/inventory/assets');
    await provoke('TagSuggestions', 'Error fetching tags.', () => press('Add assets'));
    await dialog.getByRole('textbox', { name: 'Assets' }).fill('shop.test');
    await provoke('CreateAssets', 'Failed to create assets:', () => submit('Add'));
    await submit('Add');
    await shows('Asset(s) created successfully');

    await open('/policies/rules');
    await choose('Test', 'Run now');
    await provoke('ExecuteRule', 'Failed to run the rule.', () => submit('Run'));
    await open('/inventory/attacksurface');
    await provoke('StartDiscovery', 'Computing potential nodes failed:', () => press('Run discovery'));
    const job = { kind: DISCOVERY_JOB, title: 'Discovery', status: 'FAILURE', error: null, hasResult: false };
    await provoke('Job', 'Discovery process failed.', () => press('Run discovery'), { job });

    await open('/inventory/assets');
    await page.getByRole('link', { name: 'shop.test' }).first().click();
    await press('Edit');
    await dialog.getByLabel('Note').fill('Ours');
    await provoke('UpdateAssets', 'An error occurred while updating the asset.', () => submit('Save'));
    await submit('Save');
    await shows('Asset updated successfully');
    await steps('Delete', 'Delete')();
    await shows('Assets deleted successfully');
  });

  await test.step('the tags of tickets', async () => {
    await open('/remediation/tickets?tag=env');
    await page.getByRole('combobox', { name: 'Search tickets' }).click();
    const tab = (name) => page.getByRole('tab', { name }).click();
    await provoke('TicketTags', 'Could not fetch tag values for tag env:', async () => {
      await tab(/^Tag/);
      await shows('Could not fetch tag names.');
    });
    await shows('No tag values for the selected tag names');
  });

  await test.step('integrations', async () => {
    for (const [path, operation, add, create, kind] of [
      ['appcenter', 'AppIntegration', 'Add integration', 'Create', 'app'],
      ['slack', 'SlackChannel', 'Add a channel', 'Add', 'chat'],
    ]) {
      await open(`/library/integrations/${path}`);
      await provoke(`Create${operation}`, `${WHILE} creating the ${kind} integration:`, steps(add, create));
      await submit('Cancel');
      await provoke(
        `Update${operation}`,
        `${WHILE} updating the ${kind} configuration:`,
        steps('Edit', 'Save'),
      );
      await submit('Cancel');
      await provoke(
        `Delete${operation}`,
        `${WHILE} deleting the ${kind} configuration:`,
        steps('Delete', 'Delete'),
      );
    }
    await open('/library/integrations/vanta');
    const disconnect = steps('Disconnect', 'Disconnect');
    await provoke('DeleteVantaIntegration', `${WHILE} deleting the Vanta integration:`, disconnect);
  });

  await test.step('onboarding, support and the clipboard', async () => {
    await open('/onboarding');
    const skip = () =>
      page
        .getByRole('checkbox', { name: /^Skip this task/ })
        .first()
        .click();
    await provoke('UpdateOnboardingTask', 'Error updating the onboarding task:', skip);
    await provoke('UpdateOnboardingTask', `${WHILE} updating the onboarding task`, skip, {
      updateOnboardingTaskCompletionState: { onboardingTaskCompletionState: null },
    });

    await press('Help');
    await menuItem(page, 'Support').click();
    await dialog.getByLabel('Topic').selectOption('Other');
    await dialog.getByRole('textbox', { name: 'Message' }).fill('Hello');
    await provoke('SendContactMessage', 'Error sending message.', () => submit('Send'));
    await submit('Send');
    await shows('Support request has been sent, you will hear from us very soon.');

    await open('/library/integrations/appcenter');
    // As on a page without HTTPS.
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await press("Copy the webhook's address");
    await shows('The browser did not allow copying');
  });

  await test.step('the copilot', async () => {
    await provoke('Conversations', 'Failed to load conversations:', steps('Copilot', 'Full screen'));
    await submit('Try again');
    await provoke('Messages', 'Error fetching conversation messages.', () => submit('/help'));
    const remove = async () => {
      await press('Delete /help');
      await button(page.getByRole('dialog', { name: /^Are you sure/ }), 'Delete').click();
    };
    await provoke('DeleteConversation', 'Error deleting conversation.', remove);
    await provoke('DeleteConversation', 'Failed to delete conversation', remove, {
      result: { success: false },
    });
    await submit('Close');
  });

  await test.step('the account', async () => {
    await open('/settings/accountsecurity');
    await press('Change password');
    await dialog.getByLabel('Old password').fill('not the password');
    await dialog.getByLabel('New password').fill(`${PASSWORD} again`);
    await provoke('ChangePassword', 'Error response:', () => submit('Change'));
    await submit('Change');
    await shows('Invalid old password');
    await submit('Cancel');

    await user.call('mutation { createOrganisation(name: "Second") { organisation { id } } }');
    await page.reload();
    await page.getByRole('button', { name: /^Organisation:/ }).click();
    const other = page.getByRole('menuitemradio', { checked: false });
    await provoke('SwitchOrganisation', 'Error switching organisation.', () => other.click());

    await page.waitForURL(/(onboarding|posture)$/);
    await press('Profile');
    await menuItem(page, 'Log out').click();
    await provoke('LogOut', 'the server did not end the session. Error response:', () => submit('Log out'));
    await expect(page.getByRole('heading', { name: 'Log in' })).toBeVisible();
  });
});

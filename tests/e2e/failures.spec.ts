import { startPracticeZone } from '@/demo/practice-zone';
import { DISCOVERY_JOB } from '@/domain/potential-node';
import { test as base, expect, signIn } from '../support/browser/fixtures';
import { SHARED_FLAGS } from '../support/browser/server';
import { button, createTicket, menuItem } from '../support/browser/tickets';
import { addRule } from '../support/server/automation';
import { PASSWORD, register } from '../support/server/client';
import { addAssets, addLocation, addOwner } from '../support/server/inventory';
import { startFakeSlack } from '../support/vendors/slack';
import { startVanta } from '../support/vendors/vanta';

const REASON = 'The disk is full.';
const WHILE = 'Something went wrong while';

const test = base.extend({
  baseURL: 'about:blank',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its first parameter.
  vendors: async ({}, use) => {
    const [slack, vanta] = [await startFakeSlack(), await startVanta()];
    const zone = await startPracticeZone({ records: [{ type: 'A', name: 'shop.test', data: '127.0.0.1' }] });
    await use({ slack, vanta, zone });
    await Promise.all([slack.close(), vanta.close(), zone.close()]);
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
    test.step(message || operation, async () => {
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
    ...['--source-url', `vanta=${vendors.vanta.url}`, '--dns-server', vendors.zone.server],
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
      ['AssetGraph', '/inventory/assets?view=graph', ''],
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
    await press('Run discovery');
    await shows('Discovery process completed successfully.');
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
    // As on a page without HTTPS, in a browser that refuses the copy command too.
    await page.evaluate(() => {
      Object.defineProperty(navigator, 'clipboard', { value: undefined });
      document.execCommand = () => false;
    });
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

/** What a page can do without, by the operations that fetch it. */
const EXTRAS = [
  'OnboardingProgress',
  'Notifications',
  'AssetIcons',
  'AssetSearchValues',
  'PlanHeld',
  'TrackerDestinations',
  'Integrations',
];

test('a page does without its extras in silence @full', async ({ page, server, user }) => {
  await addAssets(user, ['shop.test']);
  await addOwner(user, { name: 'Team', ownershipType: 'INTERNAL' });
  const key = await createTicket(user, { title: 'Rotate the key' });
  const failed = new Set();
  await page.route('**/apis/graphql', async (route) => {
    const { operationName } = route.request().postDataJSON();
    if (!EXTRAS.includes(operationName)) return route.continue();
    await route.fulfill({ json: { errors: [{ message: REASON }] } });
    failed.add(operationName);
  });
  await page.addInitScript((reason) => {
    delete Navigator.prototype.serviceWorker;
    // An alert goes by itself, so a later look could miss it.
    new MutationObserver(() => (window.told ||= document.body?.textContent.includes(reason))).observe(
      document,
      {
        childList: true,
        subtree: true,
      },
    );
  }, REASON);
  const open = (href) => page.evaluate((to) => window.__TSR_ROUTER__.navigate({ href: to }), href);
  const failure = (operation) => expect.poll(() => failed.delete(operation), operation).toBe(true);
  const suggestions = (label) =>
    page
      .getByLabel(label, { exact: true })
      .evaluate(({ list }) => [...list.options].map(({ value }) => value));

  await page.goto(`${server.url}/inventory/assets`);
  for (const operation of ['OnboardingProgress', 'Notifications', 'AssetIcons']) await failure(operation);
  await expect(page.getByRole('link', { name: 'Get Started', exact: true })).toBeVisible();
  await expect(button(page, 'Notifications')).toBeVisible();
  await expect(page.getByRole('link', { name: 'shop.test' }).locator('svg')).toBeVisible();

  await open('/inventory/attacksurface');
  await page.getByRole('combobox', { name: 'Search candidates' }).click();
  for (const [tab, label, common] of [
    ['Ownership', 'Owner', []],
    ['Services', 'Protocol', expect.arrayContaining(['ssh'])],
    ['Fingerprint', 'Fingerprint name', []],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    await failure('AssetSearchValues');
    expect(await suggestions(label)).toEqual(common);
  }
  await page.keyboard.press('Escape');

  for (const [path, operation, heading] of [
    ['/scan/new', 'PlanHeld', 'New scan'],
    ['/library/integrations', 'Integrations', 'Integrations'],
    [`/remediation/tickets/${key}`, 'TrackerDestinations', 'Rotate the key'],
  ]) {
    await open(path);
    await failure(operation);
    await expect(page.getByRole('heading', { level: 1, name: heading })).toBeVisible();
  }
  await expect(button(page, 'Create issue')).toBeHidden();
  expect(await page.evaluate(() => [window.told, 'serviceWorker' in navigator])).toEqual([false, false]);
});

test('a failed download says why, and a 401 on a public page only warns @full', async ({
  page,
  server,
  user,
  consoleErrors,
}) => {
  consoleErrors.allow(/status of (401|500)/);
  await createTicket(user, { title: 'Rotate the key' });
  await page.route('**/apis/job/result/**', (route) =>
    route.fulfill({ status: 500, json: { errors: [{ message: REASON }] } }),
  );
  await page.goto(`${server.url}/remediation/tickets`);
  await button(page, 'Export').click();
  await expect(page.getByText(REASON)).toBeVisible();

  await page.goto(`${server.url}/logo.svg`);
  await user.call('mutation { logout { message } }');
  const warning = page.waitForEvent('console', (line) =>
    line.text().includes('did not accept the credentials'),
  );
  await page.goto(`${server.url}/public/newsletter`);
  expect((await warning).type()).toBe('warning');
  await expect(button(page, 'Subscribe')).toBeVisible();
  await expect(page).toHaveURL(/\/public\/newsletter$/);
});

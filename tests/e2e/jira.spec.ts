import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button, createTicket, region } from '../support/browser/tickets';
import { JIRA_EMAIL, JIRA_TOKEN, startJira } from '../support/vendors/jira';

let jira;
test.beforeAll(async () => void (jira = await startJira()));
test.afterAll(() => jira.close());

test('an admin connects Jira after a wrong token, and routes a ticket there @full', async ({
  page,
  user,
}) => {
  await createTicket(user, { title: 'Weak cipher' });
  const dialog = page.getByRole('dialog');

  await page.goto('/library/integrations');
  await page.getByRole('link', { name: /^Jira/ }).click();
  await button(page, 'Connect Jira').click();
  await dialog.getByLabel('Jira URL').fill(`${jira.url}/browse/SEC-1`);
  await dialog.getByLabel('Email address or user name').fill(JIRA_EMAIL);
  await dialog.getByLabel('Token').fill('wrong');
  await button(dialog, 'Test and save').click();
  await expect(dialog.getByRole('alert')).toContainText('Jira did not accept the credentials');
  await dialog.getByLabel('Token').fill(JIRA_TOKEN);
  await button(dialog, 'Test and save').click();

  await button(page, 'Add a route').click();
  await dialog.getByLabel('Project').selectOption('Governance (GOV)');
  await dialog.getByLabel('Issue type').selectOption('Task');
  await dialog.getByRole('group', { name: 'Severity' }).getByLabel('Value').selectOption('High');
  await dialog.getByRole('radiogroup', { name: 'Sync mode' }).getByLabel('Automatic').check();
  await expectAccessible(page);
  await button(dialog, 'Save and create 1 issue').click();
  await expect(region(page, 'Delivery log')).toContainText('GOV-1');
  expect(jira.site.find('GOV-1').fields).toMatchObject({
    summary: 'Weak cipher',
    issuetype: { id: '10002' },
    customfield_10020: { id: '10201' },
  });

  jira.site.denied = ['ADD_COMMENTS'];
  await button(page, 'Test connection').click();
  await expect(region(page, 'Connection')).toContainText(
    'In GOV, the account lacks these permissions: Add Comments.',
  );
  await expectAccessible(page);

  await button(page, 'Edit connection').click();
  await dialog.getByLabel('Closed without a fix').fill('Accepted risk');
  await button(dialog, 'Test and save').click();
  await expect(region(page, 'Connection')).toContainText('Accepted risk');

  await button(page, 'Disconnect').click();
  await button(dialog, 'Disconnect').click();
  await expect(page.getByText('Jira is not connected')).toBeVisible();
});

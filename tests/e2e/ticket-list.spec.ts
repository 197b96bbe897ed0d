import { readFileSync } from 'node:fs';
import { startPracticeSite } from '@/demo/practice-site';
import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { button, createTicket, menuItem, readTicket, region } from '../support/browser/tickets';

test('tickets are filtered, sorted, changed in bulk, exported and moved on the board', async ({
  page,
  user,
}) => {
  const urgent = await createTicket(user, {
    title: 'Urgent',
    riskRating: 'CRITICAL',
    assignedEmail: user.email,
  });
  for (let number = 10; number < 22; number++) await createTicket(user, { title: `Chore ${number}` });
  const rows = page.getByRole('table', { name: 'Tickets' }).locator('tbody tr');
  const dialog = page.getByRole('dialog');
  await page.goto('/remediation/tickets');
  await expect(rows.first()).toContainText('Urgent');
  await button(page, 'Title').click();
  await expect(rows.first()).toContainText('Chore 10');
  await page.getByRole('tab', { name: 'Mine' }).click();
  await expect(rows).toHaveText([/Urgent/]);
  await page.getByRole('tab', { name: 'All', exact: true }).click();

  await page.getByRole('combobox', { name: 'Search tickets' }).click();
  const panel = page.getByRole('form', { name: 'Filter tickets' });
  await expect(panel.getByRole('tab')).toHaveText([
    /Priority & Status/,
    /Users/,
    /Dates/,
    /Tag/,
    /Asset/,
    /Scan/,
  ]);
  await button(panel, 'P3').click();
  await button(panel, 'Search').click();
  await expect(page.getByText('1–10 of 12')).toBeVisible();

  await page.getByLabel('Select all rows').check();
  await expectAccessible(page);
  await button(page, 'Select all 12 that match').click();
  await page.keyboard.press('a');
  await menuItem(page, user.email).click();
  await button(dialog, 'Proceed').click();
  await expect(page.getByText('Updated 12 tickets')).toBeVisible();
  const download = page.waitForEvent('download');
  await button(page, 'Export').click();
  const lines = readFileSync(await (await download).path(), 'utf8')
    .trim()
    .split('\n');
  expect(lines.slice(1).map((line) => line.includes('Chore') && line.includes(user.email))).toEqual(
    Array(12).fill(true),
  );

  await page.goto('/remediation/tickets?view=board');
  const card = (status) => region(page, status).getByRole('listitem').filter({ hasText: 'Urgent' });
  const status = async () => (await readTicket(user, urgent, 'status')).status;
  await card('Open').dragTo(region(page, 'Fixed & Verified'));
  await expect(page.getByText('Only a scan can verify a fix')).toBeVisible();
  await card('Open').dragTo(region(page, 'Fixed'));
  await expect(card('Fixed')).toBeVisible();
  await expect.poll(status).toBe('FIXED');
  await expectAccessible(page);
  await button(page, `Move ${urgent}`).press('Enter');
  await menuItem(page, 'Closed').press('Enter');
  await expect(button(card('Closed'), `Move ${urgent}`)).toBeFocused();
  await expect.poll(status).toBe('CLOSED');
  await page.keyboard.press('Enter');
  await menuItem(page, 'False positive').press('Enter');
  await dialog.getByLabel('Reason').fill('A test host');
  await button(dialog, 'Mark false positive').click();
  await expect(card('False positive')).toBeVisible();
});

test('the policies and the grouping change the tickets that exist @full', async ({ page, user }) => {
  const key = await createTicket(user, { title: 'Weak cipher', riskRating: 'MEDIUM' });
  const ticket = () => readTicket(user, key, 'priority openTime dueDate');
  await page.goto('/policies/patching');
  await page.getByLabel('Days to fix Medium').fill('soon');
  await expect(page.getByText('Give a whole number from 1 to 3650.')).toBeVisible();
  await expect(button(page, 'Save')).toBeDisabled();
  await expectAccessible(page);
  await page.getByLabel('Days to fix Medium').fill('10');
  await button(page, 'Save').click();
  const daysToFix = ({ openTime, dueDate }) => (Date.parse(dueDate) - Date.parse(openTime)) / 86_400_000;
  await expect.poll(async () => daysToFix(await ticket())).toBe(10);

  await page.getByRole('link', { name: 'Priority' }).click();
  await page.getByRole('radiogroup', { name: 'Priority of Medium' }).getByLabel('P1').check();
  await button(page.getByRole('region', { name: 'Priority by rating' }), 'Save').click();
  await expect.poll(async () => (await ticket()).priority).toBe('P1');
  await expectAccessible(page);

  const sites = await Promise.all(
    ['127.0.0.1', '127.0.0.2'].map((host) => startPracticeSite({ variant: 'flawed', host })),
  );
  await user
    .scanUrls(...sites.map(({ url }) => url))
    .finally(() => Promise.all(sites.map((site) => site.close())));
  const { tickets: before } = await user.call(
    '{ tickets(searches: ["Secret in a script"]) { tickets { key } } }',
  );
  expect(before).toHaveLength(2);
  await page.getByRole('link', { name: 'Ticket settings' }).click();
  await page.getByRole('radio', { name: /^Per check/ }).check();
  await button(region(page, 'Grouping of findings'), 'Save').click();
  await button(page, 'Regroup').click();
  await expect(page.getByText(/group.* completed successfully/i)).toBeVisible();
  for (const old of before) {
    await page.goto(`/remediation/tickets/${old.key}`);
    await expect(region(page, 'Assets').getByRole('link')).toHaveText([/127\.0\.0/, /127\.0\.0/]);
  }
});

import { readFileSync } from 'node:fs';
import { startPracticeSite } from '@/demo/practice-site';
import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, signIn, test } from '../support/browser/fixtures';
import { button, menuItem, readTicket, region, updateTicket } from '../support/browser/tickets';

const file = (name, text) => ({ name, mimeType: 'text/html', buffer: Buffer.from(text) });

test('two people work on a ticket and lose nothing', async ({ page, context, user }) => {
  const colleague = await user.invite('USER');
  const [details, description, activity] = ['Details', 'Description', 'Activity'].map((name) =>
    region(page, name),
  );
  const dialog = page.getByRole('dialog');
  await page.goto('/remediation/tickets');
  await expect(page.getByText('No tickets yet')).toBeVisible();
  await page.keyboard.press('c');
  await button(page, 'Create ticket').click();
  await expect(page.getByText('A title is required.')).toBeVisible();
  await page.getByLabel('Title').fill('Rotate the <b>signing</b> key');
  await page.getByLabel('Description').fill('It is **old**.');
  await page.getByLabel('Attachments').setInputFiles(file('plan.html', '<h1>Plan</h1>'));
  await button(page, 'Create ticket').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rotate the <b>signing</b> key');
  const key = page.url().split('/').pop();

  await test.step('an edit that was overtaken keeps both texts', async () => {
    await description.getByRole('strong').dblclick();
    await page.getByLabel('Edit description').fill('Mine');
    await updateTicket(colleague, key, { description: 'Theirs' });
    await page.keyboard.press('Alt+Enter');
    await expect(description).toContainText(/Their text.*Theirs/);
    await expect(page.getByLabel('Edit description')).toHaveValue('Mine');
    await button(page, 'Replace theirs').click();
    await expect(description.getByRole('paragraph')).toHaveText('Mine');
    await expect(activity.getByText('The text before')).toHaveCount(2);
    await activity.getByText('The text before').first().click();
    await expect(activity.getByText('Theirs')).toBeVisible();
  });

  await test.step('keys change the priority, the assignee and the dates', async () => {
    await page.keyboard.press('p');
    await menuItem(page, 'P0').click();
    await expect(activity).toContainText('from P3 to P0');
    await page.keyboard.press('i');
    await expect(details).toContainText(user.email);
    await page.keyboard.press('d');
    await dialog.getByLabel('Start').fill('2020-03-02');
    await dialog.getByLabel('End').fill('2020-03-01');
    await button(dialog, 'Save').click();
    await expect(dialog).toContainText('cannot be before the start date');
    await dialog.getByLabel('End').fill('');
    await dialog.getByLabel('Custom due date').fill('2020-04-01');
    await button(dialog, 'Save').click();
    await expect(details).toContainText('Apr 1, 2020 (custom) Overdue');
  });

  await test.step('a checklist', async () => {
    await button(page, 'Add checklist').click();
    await dialog.getByLabel('Title').fill('Release');
    await button(dialog, 'Save').click();
    const checklist = region(page, 'Release');
    for (const item of ['Ship', 'Sign']) {
      await checklist.getByRole('textbox').fill(item);
      await page.keyboard.press('Enter');
      await expect(checklist.getByRole('checkbox', { name: item })).toBeVisible();
    }
    await button(checklist, 'Actions for Sign').click();
    await menuItem(page, 'Move up').click();
    await expect(checklist.getByRole('listitem')).toHaveText(['Sign', 'Ship']);
    await checklist.getByRole('checkbox', { name: 'Sign' }).click();
    await expect(checklist).toContainText('1 of 2');
    await expect
      .poll(async () => (await readTicket(user, key, 'checklists { items { checked } }')).checklists[0].items)
      .toEqual([{ checked: true }, { checked: false }]);
  });

  await test.step('a comment mentions a colleague, and can be corrected', async () => {
    await page.keyboard.press('m');
    await page.keyboard.type(`Over to @${colleague.email.slice(0, 8)}`);
    await expect(page.getByRole('option', { name: colleague.email })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Alt+Enter');
    await colleague.until('{ notifications { notifications { message } } }', {}, ({ notifications }) =>
      notifications.some(({ message }) => /mention/.test(message)),
    );
    await button(activity, 'Actions for this comment').click();
    await menuItem(page, 'Edit').click();
    await page.getByLabel('Edit comment').fill('Done after all');
    await button(activity, 'Save').click();
    await activity.getByLabel('Comments only').check();
    await expect(activity.getByRole('listitem')).toHaveText([/edited.*Done after all/]);
  });

  await test.step('an attachment is saved, never opened', async () => {
    const download = page.waitForEvent('download');
    await button(region(page, 'Attachments'), 'plan.html').click();
    expect(readFileSync(await (await download).path(), 'utf8')).toBe('<h1>Plan</h1>');
  });

  await test.step('a reader sees it all and changes nothing, on a phone too', async () => {
    await signIn(context, await user.invite('READER'));
    await page.setViewportSize({ width: 390, height: 800 });
    await page.goto(`/remediation/tickets/${key}`);
    await expect(activity).toContainText('Done after all');
    await expect(details.getByRole('button')).toHaveCount(0);
    await expect(page.getByRole('main').getByRole('textbox')).toHaveCount(0);
    await expectNoSidewaysScroll(page);
  });
});

test('findings are rated, excepted with approval, verified by a scan, and retested by hand', async ({
  page,
  context,
  user,
}) => {
  const site = await startPracticeSite({ variant: 'flawed' });
  const [details, findings] = [region(page, 'Details'), region(page, 'Findings')];
  const dialog = page.getByRole('dialog');
  const approver = await user.invite('USER');
  try {
    await user.scanUrls(site.url);
    await page.goto('/remediation/settings');
    const policy = region(page, 'Exceptions and false positives');
    await policy.getByRole('combobox').selectOption('For High or worse');
    await button(policy, 'Save').click();
    await expect(page.getByText('Policy saved')).toBeVisible();
    await expectAccessible(page);

    await page.goto('/remediation/tickets?search=Content+Security+Policy');
    await page
      .getByRole('cell', { name: /Content.Security.Policy/ })
      .first()
      .click();
    await expect(findings.getByRole('group', { name: 'Request' })).toContainText(`GET ${site.url}`);
    await expect(region(page, 'How to fix it')).toBeVisible();
    const ticketUrl = page.url();
    await button(findings, 'Change rating').click();
    await dialog.getByRole('textbox', { name: 'CVSS' }).fill('CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H');
    await button(dialog, 'Save').click();
    await expect(findings).toContainText('Critical | 9.8');
    await expect(details).toContainText('P0');

    await details.getByRole('button', { name: /^Change status/ }).click();
    await menuItem(page, 'Exception').click();
    await button(dialog, 'Make exception').click();
    await expect(dialog.getByRole('alert')).toContainText(/reason/i);
    await dialog.getByLabel('Reason').fill('Only staff reach it');
    await button(dialog, 'Make exception').click();
    await expect(button(page, 'Withdraw')).toBeVisible();
    await expect(details).toContainText('Open');

    await signIn(context, approver);
    await page.goto('/dashboard/posture');
    await page.getByRole('link', { name: 'Review' }).click();
    await expect(page.getByRole('row', { name: /Only staff reach it/ })).toContainText('Awaits approval');
    await expectAccessible(page);
    await button(page, 'Approve').click();
    await button(dialog, 'Approve').click();
    await expect(page.getByText('Nothing matches these filters')).toBeVisible();
    await page.goto(ticketUrl);
    await expect(page.getByText(`approved by ${approver.email}`)).toBeVisible();
    await details.getByRole('button', { name: 'Change status: Exception' }).click();
    await menuItem(page, 'Fixed').click();

    site.setVariant('correct');
    await button(page, 'Verify fix').click();
    await expect(dialog).toContainText(site.url);
    await button(dialog, 'Start scan').click();
    await expect(details).toContainText('Fixed & Verified');
    await expect(findings).toContainText('Fixed & Verified');
  } finally {
    await site.close();
  }

  await page.goto('/remediation/tickets/new');
  await page.getByLabel('Penetration-test finding').check();
  await page.getByLabel('Title').fill('Orders of other customers can be read');
  await page.getByRole('combobox', { name: 'Asset' }).fill('127');
  await page.getByRole('option', { name: /127\.0\.0\.1/ }).click();
  await page.getByLabel('Rating').selectOption('High');
  await page.getByLabel('CWE').fill('CWE-639');
  await page.getByLabel('Steps to reproduce').fill('Ask for /orders/2');
  await page.getByRole('combobox', { name: 'Tags' }).fill('pentest');
  await page.keyboard.press('Enter');
  await expectAccessible(page);
  await button(page, 'Create ticket').click();
  await expect(findings).toContainText('Ask for /orders/2');
  await expect(page.getByRole('link', { name: 'CWE-639' })).toBeVisible();
  await expect(region(page, 'Activity')).toContainText('Tagged pentest.');
  await button(findings, 'Record retest').click();
  await dialog.getByLabel('Retester').fill('The test firm');
  await button(dialog, 'Record').click();
  await expect(dialog).toContainText('Attach the proof');
  await dialog.getByLabel('Proof').setInputFiles(file('retest.html', 'Refused with 403'));
  await button(dialog, 'Record').click();
  await expect(details).toContainText('Fixed & Verified');
  await expect(region(page, 'Attachments')).toContainText(/retest\.html.*Proof/);
  await expect(region(page, 'Activity')).toContainText('The test firm');
});

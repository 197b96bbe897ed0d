import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, signIn, test } from '../support/browser/fixtures';
import { button, createTicket, region } from '../support/browser/tickets';
import { gate } from '../support/gate';

const heading = (page, name) => page.getByRole('heading', { name, level: 1 });
const scheme = (page) => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);

/** A site that answers nothing until `release`, so that its scan stays running. */
async function slowSite() {
  const { opened: released, open: release } = gate();
  const site = createServer((_request, response) => void released.then(() => response.end('Hello')));
  await once(site.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${site.address().port}/`,
    release,
    close: () => site.close().closeAllConnections(),
  };
}

test('the job monitor follows a job through a reload, and the bell then counts its notification', async ({
  page,
  user,
}) => {
  const site = await slowSite();
  await user.startWebScan(site.url);
  await page.goto('/settings/access');
  await button(page, 'Notifications, 1 running').click();
  await expect(page.getByRole('list', { name: 'Running jobs' }).getByRole('progressbar')).toBeVisible();

  // The job ends while no page is there to see it.
  await page.goto('/logo.svg');
  site.release();
  await expect
    .poll(async () => (await user.call('{ notifications { pageInfo { count } } }')).pageInfo.count)
    .toBe(1);
  site.close();
  await page.goto('/settings/access');
  await expect(page.getByText(/127\.0\.0\.1.* completed successfully/)).toBeVisible();
  await button(page, 'Notifications, 1 new').click();
  await expect(page.getByRole('link', { name: /^Scan finished/ })).toHaveAttribute('href', /\/scan\/\d+$/);
});

test.describe('on a slow connection', () => {
  test.use({ serviceWorkers: 'block' });

  /** Holds back the operations of that name, until the function that it gives is called. */
  async function delay(page, operation) {
    const { opened, open } = gate();
    await page.route('**/apis/graphql', async (route) => {
      if (route.request().postDataJSON().operationName === operation) await opened;
      await route.continue();
    });
    return open;
  }

  test('the progress bar runs until the page has its data', async ({ page, user }) => {
    await page.goto('/library/filters');
    await expect(page.getByText('No saved searches yet')).toBeVisible();
    const bar = page.getByRole('progressbar', { name: 'Loading', exact: true }).first();
    await expect(bar).toBeHidden();
    const release = await delay(page, 'Members');
    await page.getByRole('link', { name: 'Access', exact: true }).click();
    await expect(bar).toHaveCSS('height', '2px');
    release();
    await expect(page.getByText(user.email)).toBeVisible();
    await expect(bar).toBeHidden();
  });

  test('an export that ends during a reload is still saved', async ({ page, user }) => {
    await user.call('mutation { createTicket(ticket: { title: "Rotate the key" }) { ticket { key } } }');
    await page.goto('/remediation/tickets');
    const release = await delay(page, 'Job');
    const asked = page.waitForRequest((request) => request.postData()?.includes('query Job('));
    await button(page, 'Export').click();
    await asked;
    await page.reload();
    const saving = page.waitForEvent('download');
    release();
    const download = await saving;
    expect(download.suggestedFilename()).toMatch(/\.csv$/);
    expect(await readFile(await download.path(), 'utf8')).toContain('Rotate the key');
    await expect(page.getByText(/completed successfully/)).toBeVisible();
    await button(page, 'Notifications, 1 new').click();
    await expect(page.getByRole('list', { name: 'Notifications' })).toContainText('completed successfully');
    await button(page, 'Mark All as Seen').click();
    await expect(page.getByText('No new notifications')).toBeVisible();
  });
});

test('a job that fails says why, and one that is no longer watched leaves the drawer', async ({
  page,
  user,
}) => {
  const [failing, ignored] = [await slowSite(), await slowSite()];
  await user.startWebScan(failing.url);
  await user.startWebScan(ignored.url);
  await page.goto('/settings/access');
  await button(page, 'Notifications, 2 running').click();
  const jobs = page.getByRole('list', { name: 'Running jobs' }).getByRole('listitem');
  await button(jobs.filter({ hasText: new URL(ignored.url).host }), 'Stop watching').click();
  await expect(jobs).toHaveCount(1);
  failing.close();
  ignored.close();
  await expect(page.getByText(/^Task .* failed: Could not reach/)).toBeVisible();
  await expect(jobs).toHaveCount(0);
});

test('support messages reach the staff, whose drawer shows four notifications at first @full', async ({
  page,
  context,
  user,
  server,
}) => {
  await page.goto('/settings/access');
  await button(page, 'Help').click();
  await page.getByRole('menuitem', { name: 'Support' }).click();
  await button(page, 'Send').click();
  await expect(page.getByText('Subject is required')).toBeVisible();
  await expect(page.getByText('Message is required')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('Topic').selectOption('Report a bug');
  await page.getByRole('textbox', { name: 'Message' }).fill('The <b>list</b> is empty.');
  await server.staff.call('mutation { acknowledgeNotifications { result } }');
  await button(page, 'Send').click();
  await expect(page.getByText('Support request has been sent')).toBeVisible();
  await page.goto('/admin/survey/request');
  await expect(heading(page, 'Permission denied.')).toBeVisible();

  for (let sent = 1; sent < 6; sent++)
    await user.call('mutation { sendContactMessage(subject: "Other", message: "More") { result } }');
  await signIn(context, server.staff);
  await button(page, 'Notifications, 6 new').click();
  const items = page.getByRole('list', { name: 'Notifications' }).getByRole('listitem');
  await expect(items).toHaveCount(4);
  await expect(items.first()).toContainText(/[A-Z][a-z]{2} \d\d, \d{4} \w+day \d\d:\d\d\s[ap]m/);
  await expectAccessible(page);
  await button(items.first(), 'Mark as seen').click();
  await button(page, 'View all').click();
  await expect(items).toHaveCount(5);
  await page.getByRole('link', { name: 'New support message: Report a bug' }).click();
  await expect(page.getByText('The <b>list</b> is empty.')).toBeVisible();
  await button(page, 'Notifications, 5 new').click();
  await button(page, 'Mark All as Seen').click();
  await expect(page.getByText('No new notifications')).toBeVisible();
});

test('the command bar and the keys run the same actions as the buttons', async ({ page, user: _user }) => {
  const command = async (text) => {
    // A page shows a moment before it listens for keys.
    await expect(async () => {
      await page.keyboard.press('ControlOrMeta+k');
      await page.getByRole('combobox', { name: 'Command' }).fill(text, { timeout: 5000 });
    }).toPass({ timeout: 30_000 });
    await page.keyboard.press('Enter');
  };
  await page.goto('/library/filters');
  await expect(heading(page, 'Saved searches')).toBeVisible();
  await command('go access settings');
  await expect(heading(page, 'Access')).toBeVisible();

  const dialog = page.getByRole('dialog', { name: 'Add a member' });
  await command('add mem');
  await expect(dialog.getByLabel('Email')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page, 'Add member').focus();
  await page.keyboard.press('c');
  await expect(dialog.getByLabel('Email')).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Add member')).toBeFocused();

  await page.keyboard.press('ControlOrMeta+k');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(() => scheme(page)).toBe('dark');
  const otherTab = await page.context().newPage();
  await otherTab.emulateMedia({ colorScheme: 'dark' });
  await otherTab.goto('/library/filters');
  await expect(heading(otherTab, 'Saved searches')).toBeVisible();
  await page.bringToFront();
  await command('light theme');
  for (const tab of [page, otherTab]) await expect.poll(() => scheme(tab)).toBe('light');
  await page.reload();
  await expect(heading(page, 'Access')).toBeVisible();
  expect(await scheme(page)).toBe('light');
});

test('a guest reads the manual, and going back restores the scroll position', async ({ page }) => {
  await page.goto('/docs');
  await expect(page.getByRole('link', { name: 'Login' })).toBeVisible();
  await expect(heading(page, 'Manual')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'The portal', exact: true }).click();
  await expect(heading(page, 'The portal')).toBeVisible();
  await expectAccessible(page);

  const scrolled = () => page.evaluate(() => Math.round(scrollY));
  const faq = page.getByRole('link', { name: 'FAQ' });
  await faq.scrollIntoViewIfNeeded();
  const position = await scrolled();
  expect(position).toBeGreaterThan(500);
  await faq.click();
  await expect(heading(page, 'Frequently asked questions')).toBeVisible();
  await expect.poll(scrolled).toBe(0);
  await page.goBack();
  await expect.poll(scrolled).toBe(position);

  await page.goForward();
  await page.getByRole('link', { name: 'Organisations', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Roles and owners' })).toBeInViewport();
});

test('on a phone the drawer opens over the page, and an unknown address is a 404', async ({
  page,
  user: _user,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/no/such/page');
  await expect(heading(page, 'Page not found.')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Toggle navigation').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Access', exact: true }).click();
  await expect(page.getByRole('navigation', { name: 'Main' })).toBeHidden();
  await expect(page.getByRole('table', { name: 'Members' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await button(page, 'Toggle navigation').click();
  await expect(page.getByRole('link', { name: 'Access', exact: true })).toBeFocused();
  await expect(page.getByRole('link', { name: 'Access', exact: true })).toBeInViewport();
});

test('the portal says when the server is away, even after a reload, and recovers @full', async ({
  page,
  user,
  server,
  consoleErrors,
}) => {
  consoleErrors.allow(/net::ERR_/, /cannot be reached/);
  await page.goto('/settings/access');
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await expect(page.getByText(user.email)).toBeVisible();
  const second = await page.context().newPage();

  await server.stop();
  try {
    await second.goto('/settings/access');
    await expect(heading(second, 'The server is out of reach.')).toBeVisible();
    await page.bringToFront();
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
    await expect(page.getByText('What you see may be out of date.')).toBeVisible();
    await expect(page.getByText(user.email)).toBeVisible();
  } finally {
    await server.start();
  }
  await expect(page.getByText('What you see may be out of date.')).toBeHidden();
  await button(second, 'Try again').click();
  await expect(second.getByText(user.email)).toBeVisible();
});

test.describe('a script that fails to load', () => {
  test.use({ serviceWorkers: 'block' });

  test('reloads the page once, then shows the error page', async ({ page, user: _user, consoleErrors }) => {
    consoleErrors.allow(/status of 404/, /dynamically imported module/);
    await page.goto('/library/filters');
    await expect(heading(page, 'Saved searches')).toBeVisible();
    let loads = 0;
    page.on('load', () => loads++);
    await page.route('**/assets/access-*.js', (route) => route.fulfill({ status: 404 }));
    await page.getByRole('link', { name: 'Access', exact: true }).click();
    await expect.poll(() => loads).toBe(1);
    await expect(heading(page, 'Something went wrong!')).toBeVisible();
    expect(loads).toBe(1);
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await expect(heading(page, 'Access')).toBeVisible();
  });
});

test('the drawer and the lists stay as the user left them, and copying needs no HTTPS @full', async ({
  page,
  context,
  user,
}) => {
  const key = await createTicket(user, { title: 'Rotate the key', description: '```\nrotate --now\n```' });
  const drawer = page.getByRole('navigation', { name: 'Main' });
  const current = drawer.locator('[aria-current]');
  await page.goto('/learning');
  await expect(current).toBeInViewport();
  await page.getByRole('link', { name: 'All tickets' }).click();
  await page.getByLabel('Rows per page').selectOption('50');
  await expect(current).toBeInViewport();
  await button(drawer, 'Policies').click();

  await page.goto('/remediation/tickets');
  await expect(page.getByLabel('Rows per page')).toHaveValue('50');
  await expect(button(drawer, 'Policies')).toHaveAttribute('aria-expanded', 'false');

  await page.setViewportSize({ width: 390, height: 844 });
  await page.getByRole('link', { name: key }).click();
  const [details, description] = [region(page, 'Details'), region(page, 'Description')];
  expect((await details.boundingBox()).y).toBeLessThan((await description.boundingBox()).y);

  await context.grantPermissions(['clipboard-read']);
  await page.evaluate(() => {
    window.clipboard = navigator.clipboard;
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });
  await description.getByRole('button', { name: /^Copy/ }).click();
  await expect.poll(() => page.evaluate(() => window.clipboard.readText())).toBe('rotate --now\n');
});

import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { expectAccessible } from '../support/browser/accessibility';
import { expect, signIn, test } from '../support/browser/fixtures';
import { SHARED_FLAGS } from '../support/browser/server';
import { startAdbServer } from '../support/devices/adb-server';
import { FakeDevice } from '../support/devices/device';
import { LOGIN, shopApp, shopServer } from '../support/devices/shop';
import { register } from '../support/server/client';

const APK = fileURLToPath(new URL('../fixtures/android/shop-vulnerable.apk', import.meta.url));

test('an app is run on a device, and its screens are explored @full', async ({
  page,
  context,
  ownServer,
}) => {
  const backEnd = createServer(shopServer);
  await once(backEnd.listen(0, '127.0.0.1'), 'listening');
  const app = shopApp(`http://127.0.0.1:${backEnd.address().port}`);
  const adb = await startAdbServer([
    new FakeDevice({ serial: 'R58M1', state: 'unauthorized' }),
    new FakeDevice({ app }),
  ]);
  try {
    const server = await ownServer([...SHARED_FLAGS, '--adb', adb.address]);
    const staff = await register(server);
    await signIn(context, staff);
    await staff.call(
      'mutation ($given: TestCredentialsInput!) { createTestCredentials(testCredentials: $given) { testCredentials { id } } }',
      { given: { name: 'Ann', loginPassword: { login: 'ann', password: LOGIN.password } } },
    );
    const main = page.getByRole('main');

    await page.goto(`${server.url}/admin/devices`);
    await expect(main.getByRole('row')).toHaveText([
      /Serial/,
      /R58M1.*Not authorised/,
      /emulator-5554.*Free/,
    ]);
    await expectAccessible(page);

    await page.goto(`${server.url}/scan/new`);
    await page.getByLabel('App file').setInputFiles(APK);
    await main.getByRole('radio', { name: /^Full Scan/ }).check();
    await expect(main.getByText('Fake Phone, Android 14')).toBeVisible();
    await main.getByLabel('Hosts that the app may reach').fill('127.0.0.1');
    await main.getByRole('combobox', { name: 'Test credentials' }).click();
    await page
      .getByRole('menuitemcheckbox', { name: /Ann/ })
      .or(page.getByRole('option', { name: /Ann/ }))
      .click();
    await page.keyboard.press('Escape');
    await expectAccessible(page);
    await main.getByRole('button', { name: 'Start scan' }).click();
    await page.waitForURL(/\/scan\/\d+/);
    const id = Number(/\/scan\/(\d+)/.exec(page.url())[1]);
    await staff.scanEnd(id);
    await expect(main.getByText('Logged in with “Ann”')).toBeVisible();
    await expect(main.getByText('The app crashes with an uncaught exception').first()).toBeVisible();

    await page.goto(`${server.url}/scan/ide/${id}?view=ui-nodes`);
    await expect(main.getByRole('img', { name: 'Graph of 7 screens' })).toHaveAttribute('aria-busy', 'false');
    await main.getByRole('link', { name: 'AccountActivity' }).click();
    const chosen = main.getByRole('region', { name: 'Chosen screen' });
    await expect(chosen.getByRole('listitem')).toHaveText([
      'Start the app',
      'Log in as "Ann"',
      'Tap "Account"',
    ]);
    await expect(chosen.getByRole('img')).toHaveJSProperty('naturalHeight', 390);
    await expectAccessible(page);
    expect(app.harms).toEqual([]);
  } finally {
    adb.close();
    backEnd.close();
  }
});

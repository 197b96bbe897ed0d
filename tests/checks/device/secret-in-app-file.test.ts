import { expect, test } from 'vitest';
import { secretInAppFile } from '@/checks/device/secret-in-app-file';
import { checkRun } from '../../support/devices/scan';
import { LOGIN, SESSION } from '../../support/devices/shop';

test('fires on a token in preferences, and on the typed password in a database', async () => {
  const { findings, places } = await checkRun(
    secretInAppFile,
    (app) => {
      app.save('shared_prefs/a.xml', `<map><string name="refreshToken">${SESSION}</string></map>`);
      app.save("databases/-user 17's $(db)", `SQLite format 3\0\x01ann${LOGIN.password}\0`);
    },
    { credentials: [LOGIN] },
  );
  expect(places).toEqual(["password in databases/-user *'s $(db)", 'token in shared_prefs/a.xml']);
  expect(findings.map(({ risk }) => risk)).toEqual(['MEDIUM', 'LOW']);
  expect(JSON.stringify(findings)).not.toMatch(/q7Zp|100%/);
});

test('near miss: settings that only speak of secrets, and an address', async () => {
  const prefs =
    '<boolean name="remember_password" value="true" /><string name="user">ann@example.com</string>';
  const result = await checkRun(secretInAppFile, (app) => app.save('shared_prefs/a.xml', prefs));
  expect(result).toMatchObject({ outcome: 'passed', examined: ['app'] });
});

test('it does not run on a build that is not debuggable', async () => {
  expect(await checkRun(secretInAppFile, () => undefined, { device: { debuggable: false } })).toMatchObject({
    outcome: 'not_run',
    reason: expect.stringContaining('debuggable'),
    examined: [],
  });
});

import { expect, test } from 'vitest';
import { publicSigningKey } from '@/checks/android/public-signing-key';
import { judgeSigner, runCheck, VULNERABLE } from '../../support/android-apps';

test('fires on the fingerprint of the test key', () => {
  const sha256 = 'a40da80a59d170caa950cf15c18c454d47a39b26989d8b640ecd745ba71bf5dc';
  expect(judgeSigner(publicSigningKey, { sha256 })).toMatchObject([
    { message: expect.stringContaining('testkey') },
  ]);
});

test('is unsure of another key with the same name', () => {
  const subject = 'O=Android, CN=Android, emailAddress=android@android.com';
  expect(judgeSigner(publicSigningKey, { subject })).toMatchObject([{ confidence: 'tentative' }]);
});

test("near miss: a debug key, which is each developer's own", async () => {
  expect((await runCheck(publicSigningKey, VULNERABLE)).outcome).toBe('passed');
});

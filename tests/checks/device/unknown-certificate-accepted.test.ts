import { expect, test } from 'vitest';
import { unknownCertificateAccepted } from '@/checks/device/unknown-certificate-accepted';
import { checkRun } from '../../support/devices/scan';

const trusting = (trusts, rooted) =>
  checkRun(unknownCertificateAccepted, (app) => app.fetch('https://api.example.test/'), {
    app: { trusts },
    device: { rooted },
    named: ['api.example.test'],
  });

test.each([true, false])('fires on an app that trusts anything (root: %s)', async (rooted) => {
  expect((await trusting('anything', rooted)).places).toEqual(['https://api.example.test']);
});

test.each([
  ['user', true],
  ['system', false],
])('near miss: an app that trusts %s certificates', async (trusts, rooted) => {
  expect(await trusting(trusts, rooted)).toMatchObject({
    outcome: 'passed',
    examined: ['origin https://api.example.test'],
  });
});

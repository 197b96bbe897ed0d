import { expect, test } from 'vitest';
import { cleartextRequest } from '@/checks/capture/cleartext-request';
import { findingsOf, harFile } from '../../support/captures';
import { captureFile, sessionPackets } from '../../support/packets';

test('fires once for each host, and higher where a secret travels', async () => {
  const findings = await findingsOf(cleartextRequest, captureFile(sessionPackets()));
  expect(findings.map(({ place, risk }) => [place.origin, risk])).toEqual([
    ['http://api.example.com', 'HIGH'],
    ['http://img.example.com', 'MEDIUM'],
  ]);
});

test("near miss: HTTPS, the device itself, the emulator's host, a portal test and a certificate check", async () => {
  const urls = [
    'https://api.example.com/',
    'http://localhost:8081/status',
    'http://10.0.2.2:8081/index.bundle',
    'http://connectivitycheck.gstatic.com/generate_204',
    'http://ocsp.example.com/MFEw',
  ];
  expect(await findingsOf(cleartextRequest, harFile(urls.map((url) => ({ url }))))).toEqual([]);
});

import { expect, test } from 'vitest';
import { longLivedCertificate } from '@/checks/network/long-lived-certificate';
import { scanTlsTwin } from '../../support/tls-dns';

test('fires on ten years', async () => {
  const { findings, port } = await scanTlsTwin('long-lived-certificate', 'flawed');
  expect(findings).toMatchObject([
    {
      place: { kind: 'port', port },
      message: expect.stringContaining('valid for 3,651 days; the limit is 825'),
    },
  ]);
});

test('near miss: 825 days from a private authority', async () => {
  expect(await scanTlsTwin('long-lived-certificate', 'correct')).toMatchObject({
    outcome: 'passed',
    found: [],
  });
});

test.each([
  ['2026-03-14', 398, 0],
  ['2026-03-15', 398, 1],
  ['2026-03-15', 200, 0],
  ['2027-03-15', 200, 1],
])('from a public authority on %s, %i days give %i findings', (day, days, count) => {
  const own = {
    validFrom: new Date(day).toISOString(),
    validTo: new Date(Date.parse(day) + days * 86_400_000).toISOString(),
  };
  expect(
    longLivedCertificate.judge({ chain: { own, anchor: 'public', address: '192.0.2.1', port: 443 } }),
  ).toHaveLength(count);
});

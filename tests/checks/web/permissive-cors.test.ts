import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('permissive-cors');

const allowing =
  (allowed, credentials = 'true') =>
  (request, response) =>
    response
      .writeHead(200, {
        'access-control-allow-origin': allowed(request.headers.origin ?? ''),
        'access-control-allow-credentials': credentials,
      })
      .end();

test('fires on a reflected origin', async () => {
  const { findings } = await check.http(allowing((origin) => origin));
  expect(findings).toMatchObject([{ message: expect.stringContaining('https://glacis-probe.invalid') }]);
});

test('fires on the null origin', async () => {
  const { findings } = await check.http(allowing(() => 'null'));
  expect(findings).toMatchObject([{ message: expect.stringContaining('origin null') }]);
});

test('near miss: a wildcard, which browsers refuse with credentials', async () => {
  const { outcome } = await check.http(allowing(() => '*'));
  expect(outcome).toBe('passed');
});

test('near miss: a reflected origin without credentials', async () => {
  const { outcome } = await check.http(allowing((origin) => origin, 'false'));
  expect(outcome).toBe('passed');
});

test('near miss: a server that turns the origin away', async () => {
  const { outcome } = await check.http((request, response) =>
    response.writeHead(request.headers.origin ? 403 : 200).end(),
  );
  expect(outcome).toBe('passed');
});

test('does not run when the probe is throttled', async () => {
  const result = await check.http((request, response) =>
    response.writeHead(request.headers.origin ? 429 : 200).end(),
  );
  expect(result).toMatchObject({ outcome: 'not_run', examined: [] });
});

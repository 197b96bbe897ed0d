import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { posted, probeApp, probing } from '../../support/probed-app';

const check = probing('path-traversal');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('path-traversal')).toEqual(['/shop/manual file']);
});

test('near miss: the correct shop, whose help has an article about the file', async () => {
  expect(await correctTwin('path-traversal')).toEqual({ outcome: 'passed', unverified: [] });
});

const RELEASE = 'PRETTY_NAME="Private Linux"\nHOME_URL=internal';

test('fires on a filter that strips ../ once, and keeps none of the file', async () => {
  const { findings } = await check(({ q }) =>
    /^(\.\.\/)+etc\/os-release$/.test(q.replaceAll('../', '')) ? RELEASE : 'None',
  );
  expect(findings).toMatchObject([{ evidence: [{ response: { body: 'PRETTY_NAME=***' } }] }]);
});

test('fires on Windows', async () => {
  const { findings } = await check(({ q }) =>
    q.endsWith('..\\windows\\win.ini') ? '; for 16-bit app support' : 'None',
  );
  expect(findings).toMatchObject([{ message: expect.stringContaining('win.ini') }]);
});

test('sends no path with a request that writes', async () => {
  const { requests, of } = await probeApp(() => 'Saved', { endpoints: [posted()] });
  expect(requests.filter(({ q }) => /os-release|win\.ini/.test(q))).toEqual([]);
  expect(of('path-traversal').outcome).toBe('not_applicable');
});

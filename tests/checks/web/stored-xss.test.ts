import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { posted, probing } from '../../support/probed-app';
import { redirectTo } from '../../support/web-servers';

const check = probing('stored-xss');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('stored-xss')).toEqual(['/shop/reviews text']);
});

test('near miss: the correct shop, which encodes reviews', async () => {
  expect(await correctTwin('stored-xss')).toEqual({ outcome: 'passed', unverified: [] });
});

test('fires where a page far from the form shows the value', async () => {
  const notes: string[] = [];
  const { findings } = await check(
    ({ method, path, q }) => {
      if (method === 'POST') notes.push(q);
      return path === '/inbox' ? notes.join('<hr>') : 'Thanks';
    },
    { endpoints: [posted()], pages: ['/', '/inbox'] },
  );
  expect(findings).toMatchObject([{ message: expect.stringContaining('/inbox') }]);
  expect(findings[0].evidence).toMatchObject([
    { request: { method: 'GET' } },
    { request: { method: 'POST' } },
  ]);
});

test('fires where each write makes a new record', async () => {
  const notes: string[] = [];
  const { outcome } = await check(
    ({ method, path, q }) =>
      method === 'POST'
        ? redirectTo(`/notes/${notes.push(q)}`)
        : (notes[Number(path.slice(7)) - 1] ?? 'None'),
    { endpoints: [posted()] },
  );
  expect(outcome).toBe('found');
});

test('near miss: a value that only comes back in the address of a redirect', async () => {
  const { outcome } = await check(
    ({ method, q }) => (method === 'POST' ? redirectTo(`/?q=${encodeURIComponent(q)}`) : q),
    { endpoints: [posted()] },
  );
  expect(outcome).toBe('passed');
});

test('verifies nothing after a partial crawl', async () => {
  const result = await check(() => 'Thanks', { endpoints: [posted()], gap: 'The page limit was reached.' });
  expect(result).toMatchObject({ outcome: 'not_run', examined: [] });
});

import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin, withChromium } from '../../support/active-scan';
import { probing } from '../../support/probed-app';

const check = probing('dom-xss');

withChromium('fires in the flawed shop', async () => {
  expect(await flawedPlaces('dom-xss')).toEqual(['/shop/welcome URL fragment']);
});

withChromium('near miss: the correct shop, which writes the fragment as text', async () => {
  expect(await correctTwin('dom-xss')).toEqual({ outcome: 'passed', unverified: [] });
});

const reading = () => '<script>show(location.hash)</script>';

test('does not run without Chromium', async () => {
  expect(await check(reading, { endpoints: [], pages: ['/'] })).toMatchObject({
    outcome: 'not_run',
    reason: 'Chromium is not installed.',
    examined: [],
  });
});

test('names the pages beyond its limit as not examined', async () => {
  const render = async () => ({ html: '', value: [] });
  const result = await check(reading, {
    endpoints: [],
    pages: ['/a', '/b'],
    render,
    limits: { maxRendered: 1 },
  });
  expect(result).toMatchObject({ outcome: 'not_run', examined: [expect.stringMatching(/\/a$/)] });
});

test('does not apply where no script reads the address', async () => {
  const { outcome } = await check(() => '<script>show(1)</script>', { endpoints: [], pages: ['/'] });
  expect(outcome).toBe('not_applicable');
});

import { expect, test } from 'vitest';
import { domXss } from '@/checks/web/dom-xss';
import { probeSite } from '@/gather/web/probes/all';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { fullScan, PATIENT } from '../../support/web-crawl';
import { replying, serve } from '../../support/web-servers';
import { withChromium } from '../../support/web-shop';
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

withChromium('fires on the query, on code and on links, but not on what the server wrote', async () => {
  const { url } = await serve((request, response) => {
    const echo = new URL(request.url!, 'http://app.invalid').searchParams.get('echo') ?? '';
    const body = `<a id="back">Back</a><p>${echo}</p><script>
      const query = new URLSearchParams(location.search);
      document.write(query.get('name'));
      back.href = query.get('from') ?? '/';
      back.title = query.get('echo');
      new Function(query.get('sum'))();
    </script>`;
    replying({ body })(request, response);
  });
  const [{ findings }] = await fullScan([url], { probes: [probeSite], checks: [domXss], limits: PATIENT });
  expect(
    findings.map(({ message }) => /"(\w+)".* as (.*)\./.exec(message)!.slice(1).join(': ')).sort(),
  ).toEqual(['from: a javascript: address', 'name: an event handler', 'sum: script code']);
});

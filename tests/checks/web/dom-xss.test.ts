import { describe, expect, test } from 'vitest';
import { domXss } from '@/checks/web/dom-xss';
import { isGap } from '@/domain/coverage-summary';
import { limitsFor, WEB_LIMITS } from '@/gather/web/limits';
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
    maxRendered: 1,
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

test('a higher page limit raises the limits of Chromium', () => {
  expect(limitsFor(3)).toEqual(WEB_LIMITS);
  expect(limitsFor(4000)).toMatchObject({ renders: 1200, probedRenders: 200, crawlMs: 30 * 60_000 });
});

describe.runIf(process.env.GLACIS_TEST_FULL)('an app that serves one file at every path', () => {
  const body = `<a href=/a></a><a href=/b></a><a href=/c></a><a href=/d></a><a href=/flawed></a><p id=out></p><script>
    const text = decodeURIComponent(location.hash);
    if (location.pathname.endsWith('flawed')) out.innerHTML = text;
    else out.textContent = text;
  </script>`;
  async function scan(limits, revisit = []) {
    const { url } = await serve(replying({ body }));
    const [result] = await fullScan([url], {
      ...{ probes: [probeSite], checks: [domXss], browser: true },
      limits: { ...PATIENT, ...limits },
      options: { revisit: revisit.map((path) => url + path) },
    });
    const { examined, findings, reason } = result.of('dom-xss');
    const paths = (urls) => urls.map((one) => one.replace(/.*\//, '/')).sort();
    return { examined: paths(examined), found: paths(findings.map(({ place }) => place.url)), reason };
  }

  withChromium('is probed where it runs new code, or has an open finding', async () => {
    expect(await scan({ probedRenders: 3 }, ['c'])).toEqual({
      examined: ['/', '/c', '/flawed'],
      found: ['/flawed'],
    });
  });

  withChromium('has no gap for a page that a later link shows to be harmful', async () => {
    const { url } = await serve(
      replying({
        body: `<a href=/a></a><script>
          if (location.hash === '') document.links[0].append('Delete it');
        </script>`,
      }),
    );
    const [result] = await fullScan([url], { browser: true, limits: PATIENT });
    expect(result.coverage.filter(isGap)).toEqual([]);
    expect(result.of('dom-xss').examined).toEqual([`url ${url}`]);
  });

  withChromium('says so when it has more pages than Chromium may load', async () => {
    expect((await scan({ renders: 2 })).reason).toContain('Only 2 pages of an origin are loaded');
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judgeInspection } from '@/checks/judge-inspection';
import { buildInspection } from '@/extension/inspect/build-inspection';
import { parseInspection } from '@/server/areas/extension/inspection-input';

const reading = (changes) => ({
  url: 'https://shop.test/',
  response: { status: 200, headers: [] },
  isHtml: true,
  elements: [],
  moreElements: false,
  scripts: [],
  unreadScripts: 0,
  ...changes,
});

const cookie = (value) => ({ name: 'sid', value, secure: true, httpOnly: true, sameSite: 'unspecified' });

test("a cookie's value is in no part of an inspection, wherever the site repeats it", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z\d]{12,40}$/), (value) => {
      const url = `https://shop.test/u/${value}/x;s=${value}?s=${value}#${value}`;
      const headers = ['x-session', 'etag', 'content-security-policy'].map((name) => ({
        name,
        value: `a ${value}`,
      }));
      const elements = [
        { tag: 'script', attributes: { src: `//cdn.test/${value}.js`, 'data-user': value } },
        { tag: 'form', attributes: { action: `/pay?csrf=${value}` } },
        { tag: 'meta', attributes: { name: 'csrf-token', content: value } },
      ];
      const page = reading({
        url,
        response: { status: 200, headers },
        elements,
        scripts: [{ text: value, url }],
      });
      const text = JSON.stringify(buildInspection(page, [cookie(value)]));
      expect(text).not.toContain(value);
      expect(parseInspection(text).document.resources).toHaveLength(1);
    }),
  );
});

test('the server accepts what the browser builds from any address, and changes nothing in it', () => {
  fc.assert(
    fc.property(fc.webUrl({ withQueryParameters: true }), fc.string(), (url, src) => {
      const built = buildInspection(reading({ url, elements: [{ tag: 'img', attributes: { src } }] }), []);
      expect(parseInspection(JSON.stringify(built))).toEqual(built);
    }),
  );
});

test('every header that a check judges survives', async () => {
  const headers = Object.entries({
    'content-security-policy':
      "default-src 'self'; object-src 'none'; base-uri 'none'; report-uri /csp?key=hush",
    'strict-transport-security': 'max-age=31536000; includeSubDomains',
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'unsafe-url',
    'x-powered-by': 'PHP/7.4.3',
  }).map(([name, value]) => ({ name, value }));
  const judged = await judgeInspection(buildInspection(reading({ response: { status: 200, headers } }), []));
  expect(judged.findings.map(({ checkId }) => checkId).sort()).toEqual([
    'leaky-referrer-policy',
    'version-disclosure',
  ]);
  expect(JSON.stringify(judged)).not.toContain('hush');
});

test('what was not read cannot pass', async () => {
  const { coverage } = await judgeInspection(buildInspection(reading({ unreadScripts: 2 }), []));
  expect(coverage.filter(({ outcome }) => outcome === 'not_run')).toEqual([
    {
      checkId: 'secret-in-script',
      outcome: 'not_run',
      examined: [],
      reason: expect.stringContaining('2 of'),
    },
  ]);
  expect(() => buildInspection(reading({ response: undefined }), [])).toThrow('redirected');
  expect(() => buildInspection(reading({ response: { status: 405, headers: [] } }), [])).toThrow(
    'status 405',
  );
});

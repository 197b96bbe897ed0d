import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formEndpoint } from '@/gather/web/crawl/forms';
import { isHarmfulUrl } from '@/gather/web/crawl/harm';
import { readRobots, readSitemap, urlsInCode } from '@/gather/web/crawl/named-urls';
import { readOutline } from '@/gather/web/crawl/outline';
import { browserEndpoint } from '@/gather/web/crawl/requests';
import { createRedactor } from '@/gather/web/redactor';

const BASE = 'https://shop.test/';
const word = fc.stringMatching(/^[a-z][a-z\d]{0,8}$/);
const words = fc.uniqueArray(word, { maxLength: 8 });
const pieces = [
  '<a href=',
  '<form ',
  '</form>',
  '<select name=a>',
  '<option>',
  '<script>',
  '<base href=',
  '<loc>',
  'Sitemap: ',
  'http://',
  '"',
  '>',
  '/',
  '%',
  '[',
  '\n',
];
const noise = fc
  .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 4 })))
  .map((parts) => parts.join(''));

test('whatever they are given, the readers give only web addresses', () => {
  fc.assert(
    fc.property(noise, (text) => {
      const { links, forms, scripts } = readOutline(text, BASE);
      const urls = [
        ...[links, forms.map((form) => formEndpoint(form, BASE, []))].flat().map(({ url }) => url),
        ...[
          scripts,
          urlsInCode(text, BASE),
          Object.values(readRobots(text, BASE)),
          Object.values(readSitemap(text, BASE)),
        ].flat(2),
        browserEndpoint({ url: BASE, method: 'POST', headers: {}, body: Buffer.from(text) }, BASE)!.url,
      ];
      for (const url of urls) expect(new URL(url).protocol).toMatch(/^https?:$/);
    }),
  );
});

test('each path is read back from a page, a script, robots.txt and a sitemap', () => {
  fc.assert(
    fc.property(
      words,
      fc.constantFrom('"', "'"),
      fc.constantFrom('\n', '\r\n', '\r'),
      (paths, quote, newline) => {
        const urls = paths.map((path) => BASE + path);
        const lines = (write) => paths.map(write).join(newline);
        const page = readOutline(
          lines((path) => `<A HREF=${quote}${path}${quote}>`),
          BASE,
        );
        expect(page.links.map(({ url }) => url)).toEqual(urls);
        expect(
          urlsInCode(
            lines((path) => `get(${quote}\\/${path}${quote})`),
            BASE,
          ),
        ).toEqual(urls);
        expect(
          readRobots(
            lines((path) => `disallow : /${path}$ # why`),
            BASE,
          ).paths,
        ).toEqual(urls);
        expect(
          readSitemap(`<urlset>${lines((path) => `<url><loc> ${BASE}${path} </loc></url>`)}`, BASE).pages,
        ).toEqual(urls);
        expect(
          readSitemap(
            lines((path) => BASE + path),
            BASE,
          ).pages,
        ).toEqual(urls);
      },
    ),
  );
});

test('a secret is masked however it is encoded', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (start) => {
      const secret = `${start}Zq9x`;
      const redactor = createRedactor();
      redactor.keep(secret);
      const sent = [
        secret,
        encodeURIComponent(secret),
        new URLSearchParams({ a: secret }),
        JSON.stringify(secret),
      ];
      expect(redactor.body(sent.join(' '))).not.toContain('Zq9x');
    }),
  );
});

test('a secret is masked within Base64, whatever comes before and after it', () => {
  fc.assert(
    fc.property(fc.string(), fc.string({ minLength: 7 }), fc.string(), (user, secret, rest) => {
      const redactor = createRedactor();
      redactor.keep(secret);
      for (const encoding of ['base64', 'base64url'] as const)
        expect(redactor.text(Buffer.from(`${user}:${secret}${rest}`).toString(encoding))).toContain('***');
    }),
  );
});

test.each([
  ['Authorization: Basic YW5uOnB3\nHost: a', 'Authorization: ***\nHost: a'],
  ['[HTTP_AUTHORIZATION] => Bearer abc.def', '[HTTP_AUTHORIZATION] => ***'],
  ['{"authorization": "Basic YW5uOnB3"}', '{"authorization": "***"}'],
  ['Basic information', 'Basic information'],
])('a header that a page repeats is masked past its scheme: %j', (page, shown) => {
  expect(createRedactor().body(page)).toBe(shown);
});

test.each([
  ['user/logOut', true],
  ['index.php?action=deleteuser', true],
  ['cart/check-out', true],
  ['%64elete/3', true],
  ['#/sign-out', true],
  ['models/display?delivery=1', false],
  ['paypal-logo/dropdown', false],
  ['checkout.js', false],
])('%s may do harm: %s', (path, harmful) => {
  expect(isHarmfulUrl(`https://pay.test/${path}`)).toBe(harmful);
});

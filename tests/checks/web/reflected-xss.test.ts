import { expect, test } from 'vitest';
import { flawedPlaces, correctTwin } from '../../support/active-scan';
import { escaped, probing } from '../../support/probed-app';
import { redirectTo } from '../../support/web-servers';

const check = probing('reflected-xss');

test('fires in the flawed shop', async () => {
  expect(await flawedPlaces('reflected-xss')).toEqual([
    '/shop/compare with',
    '/shop/filter colour',
    '/shop/search q',
    '/shop/size-guide back',
  ]);
});

test('near miss: the correct shop, which echoes encoded, as JSON and inside a textarea', async () => {
  expect(await correctTwin('reflected-xss')).toEqual({ outcome: 'passed', unverified: [] });
});

const noBrackets = (q) => q.replace(/[<>]/g, '');

test.each([
  ['a comment', (q) => `<!-- ${q} -->`, 'certain'],
  ['a title', (q) => `<title>${q}</title>`, 'certain'],
  ['an unquoted attribute', (q) => `<p class=${escaped(q)}>`, 'certain'],
  ['a handler, where entities are decoded first', (q) => `<p onclick="show('${escaped(q)}')">`, 'certain'],
  ['a template literal', (q) => `<script>show(\`${escaped(q)}\`)</script>`, 'certain'],
  [
    'a string that escapes quotes but no backslash',
    (q) => `<script>show('${noBrackets(q).replaceAll("'", "\\'")}')</script>`,
    'certain',
  ],
  ['JSON in a script', (q) => `<script>show(${JSON.stringify(q)})</script>`, 'firm'],
  ['a filter that removes only handlers', (q) => `<p>${q.replace(/ on\w+=\w*/g, '')}</p>`, 'tentative'],
])('fires in %s', async (_, page, confidence) => {
  const { findings } = await check(({ q }) => page(q));
  expect(findings).toMatchObject([{ confidence, place: { item: 'q' }, evidence: [{ kind: 'http' }] }]);
});

test.each([
  ['brackets in a quoted attribute', (q) => `<p title="${q.replaceAll('"', '&quot;')}">`],
  [
    'a script that escapes its end tag',
    (q) => `<script>show(${JSON.stringify(q).replace(/<\/script/gi, '<\\/script')})</script>`,
  ],
  ['a link with a fixed start', (q) => `<a href="/find/${escaped(q)}">Find</a>`],
  ['an image address', (q) => `<img src="${escaped(q)}">`],
  ['plain text', (q) => ({ headers: { 'content-type': 'text/plain' }, body: q })],
  ['a download', (q) => ({ headers: { 'content-disposition': 'attachment' }, body: q })],
  ["a redirect's body", (q) => ({ ...redirectTo('/'), body: q })],
])('near miss: %s', async (_, page) => {
  expect((await check(({ q }) => page(q))).outcome).toBe('passed');
});

import { expect, test } from 'vitest';
import { checkOn } from '../../support/web-scan';

const check = checkOn('mixed-content');

test('fires per host, and rates media lower', async () => {
  const { findings } = await check.https({
    body: `<img src="http://img.test/a.png"><link rel=stylesheet href="http://cdn.test/a.css">`,
  });
  expect(findings).toMatchObject([
    { risk: 'LOW', place: { item: 'cdn.test' } },
    { risk: 'HARDENING', place: { item: 'img.test' } },
  ]);
});

test('fires through a base URL', async () => {
  const { findings } = await check.https({
    body: `<base href="http://cdn.test/"><iframe src="a.html"></iframe>`,
  });
  expect(findings).toMatchObject([{ place: { item: 'cdn.test' } }]);
});

test('near miss: links, comments and scheme-relative URLs', async () => {
  const { outcome } = await check.https({
    body: `<a href="http://a.test/">a</a><link rel=canonical href="http://a.test/"><!-- <img src="http://a.test/"> --><img src="//a.test/">`,
  });
  expect(outcome).toBe('passed');
});

test('near miss: a policy that upgrades requests', async () => {
  const { outcome } = await check.https({
    headers: { 'content-security-policy': 'upgrade-insecure-requests' },
    body: '<img src="http://a.test/">',
  });
  expect(outcome).toBe('passed');
});

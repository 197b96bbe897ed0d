import fc from 'fast-check';
import { expect, test } from 'vitest';
import { domainsAbove } from '@/domain/domains-above';
import { codeIn } from '@/domain/pairing';
import { crossesNetworkInClear, parseServerAddress } from '@/extension/pairing/server-address';
import { targetOfText, targetOfUrl } from '@/extension/panel/target';

test.each([
  ['example.com', 'example.com'],
  [' (WWW.Example.com), ', 'www.example.com'],
  ['example.com:8443/login', 'example.com'],
  ['hxxps://bücher[.]test/a?b', 'xn--bcher-kva.test'],
  ['https://me:secret@example.com./', 'example.com'],
  ['192.0.2.1.', '192.0.2.1'],
  ['2001:DB8:0::1', '2001:db8::1'],
  ['http://[::1]:3000/', '::1'],
  ['hello', undefined],
  ['42', undefined],
  ['3.14', undefined],
  ['Two words. And more', undefined],
  ['mailto:me@example.com', undefined],
  ['chrome://version', undefined],
  ['javascript:void(0)', undefined],
])('the selection %j is the host %j', (text, host) => {
  expect(targetOfText(text)?.host).toBe(host);
});

test('whatever is selected, no more than a host can be sent', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl({ withQueryParameters: true })), (text) => {
      expect(targetOfText(text)?.host ?? '').not.toMatch(/[\s/?#@]/);
    }),
  );
});

test.each([
  'chrome://extensions',
  'about:blank',
  'file:///etc/hosts',
  'view-source:https://a.test/',
  undefined,
])('the tab %j is no site', (url) => expect(targetOfUrl(url)).toBeUndefined());

test('a server address becomes an origin, and plain HTTP off this machine is pointed out', () => {
  expect(parseServerAddress(' glacis.example.com/scan/list ')).toBe('https://glacis.example.com');
  expect(parseServerAddress('localhost:4100')).toBe('http://localhost:4100');
  expect(parseServerAddress('localhost.example.com')).toBe('https://localhost.example.com');
  expect(() => parseServerAddress('ftp://example.com')).toThrow('http://');
  expect(['http://10.0.0.5', 'http://127.0.0.1:4100', 'example.com'].map(crossesNetworkInClear)).toEqual([
    true,
    false,
    false,
  ]);
});

test("a pairing code is taken only from the chosen server's pairing page", () => {
  const server = 'https://glacis.test';
  expect(codeIn(`${server}/crosscom#code=a-b_1`, server)).toBe('a-b_1');
  for (const page of [
    'https://glacis.test.other.test/crosscom',
    `${server}:8443/crosscom`,
    `${server}/docs`,
    '',
  ])
    expect(codeIn(`${page}#code=abc`, server)).toBeUndefined();
});

test('the domains above a name stop short of the top level', () => {
  expect(domainsAbove('a.b.example.com')).toEqual(['b.example.com', 'example.com']);
  expect([domainsAbove('example.com'), domainsAbove('localhost')]).toEqual([[], []]);
});

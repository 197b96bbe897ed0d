import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assetIdentity, nameOf, NODE_TYPES, typeOf } from '@/domain/asset';
import { parseAsset, parseAssetType } from '@/domain/asset-input';
import { Refusal } from '@/domain/errors';
import { readTagList, writeTagList } from '@/domain/tag-text';

const read = (text, type) => parseAsset(text, type && parseAssetType(type));

test.each([
  [
    'domain',
    'api.corp.test',
    [
      'API.corp.test.',
      ' https://user:pw@Api.Corp.Test:8443/a?b#c ',
      'api.corp.test:443',
      'api[.]corp[.]test',
      '"api.corp.test"',
      'api.corp.test/login',
      'api。corp。test',
    ],
  ],
  ['domain', 'xn--bcher-kva.test', ['bücher.test', 'BÜCHER.test', 'bu\u0308cher.test']],
  ['ipv4', '192.0.2.1', ['http://192.0.2.1:80/', '192.0.2.1/32', '::ffff:192.0.2.1', '192.0.2.1:22']],
  [
    'ipv6',
    '2001:db8::1',
    ['2001:DB8:0:0:0:0:0:1', '[2001:db8::0001]:443', 'https://[2001:db8::1]/', '2001:db8::1/128'],
  ],
  ['network', '192.0.2.0/24', ['192.0.2.77/24']],
  ['network', '2001:db8::/32', ['2001:0DB8::5/32']],
  ['email', 'sec@xn--bcher-kva.test', ['mailto:Sec@Bücher.test']],
  ['asn', 'AS64500', ['as 64500', 'ASN64500']],
  ['android', 'com.example.Shop', ['https://play.google.com/store/apps/details?hl=en&id=com.example.Shop']],
])('%s %s has one identity', (type, name, spellings) => {
  const asset = read(name, type);
  expect([typeOf(asset), nameOf(asset)]).toEqual([type, name]);
  for (const spelling of spellings) expect(read(spelling), spelling).toEqual(asset);
});

test('a Thai name with combining marks is valid', () => {
  expect(read('ที่นี่.test').key).toMatch(/^xn--.+\.test$/);
});

test('letter case counts only for Android', () => {
  const same = (type, a, b) => assetIdentity(read(a, type)) === assetIdentity(read(b, type));
  expect([
    same('ios', 'com.A.b', 'com.a.B'),
    same('org', 'Müller  AG', 'MÜLLER AG'),
    same('android', 'com.A', 'com.a'),
  ]).toEqual([true, true, false]);
});

test('types are read in any spelling', () => {
  expect(
    ['Subdomain', 'IP_V4_ASSET', 'ANDROID_APP_ASSET', 'iosApp', 'Organization', 'AS', 'class C', 'asset'].map(
      parseAssetType,
    ),
  ).toEqual(['domain', 'ipv4', 'android', 'ios', 'org', 'asn', 'network', 'asset']);
});

test.each([
  ['', undefined, /empty/],
  ['192.168.001.010', undefined, /leading zeros/],
  ['12345', undefined, /not a host name/],
  ['10.1', 'ipv4', /not a host name/],
  ['999.1.1.1', undefined, /not a host name/],
  ['a..b', undefined, /not a host name/],
  ['two words.test', undefined, /not a host name/],
  ['*.corp.test', undefined, /wildcard/],
  ['192.0.2.1-192.0.2.9', undefined, /span of addresses/],
  ['192.0.2.1 - 9', undefined, /span of addresses/],
  ['total', undefined, /no dot/],
  ['10.0.0.0/8', 'ipv4', /is a range/],
  ['10.0.0.0/40', undefined, /not a range/],
  ['corp.test', 'ipv4', /has the type domain, not ipv4/],
  ['not a package', 'android', /package name/],
  ['91,0', 'coordinates', /latitude/],
  ['corp.test', 'domian', /not a type/],
])('refuses %j as %s', (text, type, message) => {
  expect(() => read(text, type)).toThrow(message);
});

test('any text is refused, or gives an asset whose name reads back as itself', () => {
  const pieces = fc.constantFrom(
    ...'aZ09.:/-@[]ü ,"'.split(''),
    '//',
    'http://',
    '1.2.3.4',
    '::',
    'AS',
    'x.test',
  );
  const text = fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'grapheme' }));
  const type = fc.option(fc.constantFrom('domain', 'ip', 'android', 'ios', ...NODE_TYPES), {
    nil: undefined,
  });
  fc.assert(
    fc.property(text, type, (typed, stated) => {
      let asset;
      try {
        asset = parseAsset(typed, stated);
      } catch (error) {
        return void expect(error).toBeInstanceOf(Refusal);
      }
      expect(parseAsset(nameOf(asset), typeOf(asset))).toEqual(asset);
    }),
    { numRuns: 5000 },
  );
});

test('a list of tags reads back as written', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab |:\\') }).map((one) => one.trim());
  fc.assert(
    fc.property(fc.array(fc.record({ name: text.filter(Boolean), value: text })), (tags) => {
      expect(readTagList(writeTagList(tags))).toEqual(tags);
    }),
  );
  expect(readTagList(' env : prod | pci||url:https://a.test ')).toEqual([
    { name: 'env', value: 'prod' },
    { name: 'pci', value: '' },
    { name: 'url', value: 'https://a.test' },
  ]);
});

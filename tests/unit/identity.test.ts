import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { appAsset, hostAsset } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { areaOf, normalisePlace, placeKey, urlPattern } from '@/domain/place';
import { identify } from '@/scan/identity';

describe('asset keys', () => {
  test.each([
    [' API.Corp.test. ', 'domain', 'api.corp.test'],
    ['bücher.test', 'domain', 'xn--bcher-kva.test'],
    ['xn--bcher-kva.test', 'domain', 'xn--bcher-kva.test'],
    ['192.0.2.1', 'ipv4', '192.0.2.1'],
    ['[2001:DB8:0:0::1]', 'ipv6', '2001:db8::1'],
  ])('%s is the %s %s', (typed, kind, key) => {
    expect(hostAsset(typed)).toEqual({ kind, key, zone: 'public' });
  });

  test.each(['', 'a b.test', 'a.test/path', 'user@a.test', 'a.test:443'])('"%s" is refused', (typed) => {
    expect(() => hostAsset(typed)).toThrow(Refusal);
  });

  test('a key is its own key, in any letter case', () => {
    fc.assert(
      fc.property(fc.oneof(fc.domain(), fc.ipV4(), fc.ipV6()), (host) => {
        const asset = hostAsset(host);
        expect(hostAsset(asset.key.toUpperCase())).toEqual(asset);
      }),
    );
  });
});

describe('places', () => {
  test.each([
    ['https://A.test:443/users/17?tab=a#top', 'https://a.test/users/:id'],
    ['https://a.test./users/18/', 'https://a.test/users/:id'],
    ['http://a.test:8080/o/123e4567-e89b-12d3-a456-426614174000/edit', 'http://a.test:8080/o/:id/edit'],
    ['https://a.test/cart;jsessionid=A1B2', 'https://a.test/cart'],
    ['https://a.test/v2/feed', 'https://a.test/v2/feed'],
  ])('%s has the pattern %s', (url, pattern) => {
    expect(urlPattern(url)).toBe(pattern);
  });

  test('normalising changes neither the key nor the area, however often it is done', () => {
    fc.assert(
      fc.property(fc.webUrl({ withQueryParameters: true }), (url) => {
        for (const place of [
          { kind: 'url', url },
          { kind: 'origin', origin: url },
        ]) {
          const normal = normalisePlace(place);
          expect([placeKey(normal), areaOf(normal)]).toEqual([placeKey(place), areaOf(place)]);
          expect(normalisePlace(normal)).toEqual(normal);
        }
      }),
    );
  });

  test('an app is one area, and a site one for each origin', () => {
    expect(areaOf({ kind: 'file', path: 'a' })).toBe(areaOf({ kind: 'component', name: 'b' }));
    expect(areaOf({ kind: 'origin', origin: 'http://a.test' })).not.toBe(
      areaOf({ kind: 'origin', origin: 'https://a.test' }),
    );
  });
});

describe('dna', () => {
  const shop = appAsset('ios', 'com.example.shop');
  const finding = { checkId: 'ats-disabled', place: { kind: 'file', path: 'Info.plist' } };
  const dna = (asset, changes) => identify(asset, { ...finding, ...changes }).dna;

  test('keeps the value that stored findings carry', () => {
    expect(dna(shop)).toBe('1-5424d5ca99ace54806427d56223dee78');
  });

  test('ignores rating, prose and evidence', () => {
    expect(dna(shop, { risk: 'LOW', title: 'New', message: 'New.', evidence: [{}] })).toBe(dna(shop));
  });

  test('differs by check, platform and network zone', () => {
    const all = [
      dna(shop),
      dna(shop, { checkId: 'other' }),
      dna(appAsset('android', shop.key)),
      dna(hostAsset('10.0.0.5', 'office')),
      dna(hostAsset('10.0.0.5', 'factory')),
    ];
    expect(new Set(all).size).toBe(all.length);
  });

  test('differs wherever the same text is split between path and item', () => {
    fc.assert(
      fc.property(fc.string(), fc.string({ minLength: 1 }), fc.string(), (start, middle, end) => {
        const at = (path, item) => dna(shop, { place: { kind: 'file', path, item } });
        expect(at(start + middle, end)).not.toBe(at(start, middle + end));
      }),
    );
  });
});

import fc from 'fast-check';
import semver from 'semver';
import { expect, test } from 'vitest';
import { orderOf } from '@/scan/advisories/version-order';

/** Ascending. Versions joined by `=` are equal. */
const LADDERS = {
  npm: '1.0.0-2 1.0.0-10 1.0.0-RC 1.0.0-alpha 1.0.0-alpha.1 1.0.0-alpha.beta 1.0.0-beta.2 1.0.0-beta.11 1.0.0=v1.0.0+7 1.9.0 1.10.0',
  golang:
    'v0.0.0-20190101000000-abcdef123456 v0.0.0-20200101000000-123456abcdef v0.1.0 v0.1.1-0.20210101000000-abcdef123456 v0.1.1 2.0.0=v2.0.0+incompatible',
  swift: '1.0.0-beta.1 1.0=1.0.0 1.2.0 1.10.0',
  nuget:
    '1.0.1-aaa 1.0.1-alpha10 1.0.1-alpha2 1.0.1-beta=1.0.1-BETA 1.0.1-rc.2 1.0.1-rc.10 1.0.1=1.00.1.0=1.0.1+r3 1.0.1.1 1.1',
  pub: '1.0.0-dev 1.0.0-dev+1 1.0.0 1.0.0+1 1.0.0+2 1.0.0+10 1.0.0+hotfix 1.0.1',
  maven:
    '1-alpha-2=1.0a2 1.0a10 1-b1 1.0.0-M1 1.0-rc1=1-cr1 1-SNAPSHOT 1=1.0.Final=1-0=1.ga=1.0.0.RELEASE 1-sp 1-sp1 1.foo=1-foo 1-foo2 1-foo10 1-jre 1-1=1-ga-1 1.0.1 1.1 1.9 1.70',
  pypi: '1.dev0 1.0.dev456 1.0a1=1.0-ALPHA.1 1.0a2.dev456 1.0a12 1.0b2 1.0b2.post345.dev456 1.0b2.post345 1.0rc1=1.0c1 1.0=1.0.0=v1 1.0+abc.5 1.0+abc.7 1.0+5 1.0.post0=1.0.post 1.0.post456.dev34 1.0.post456=1.0-456 1.0.15 2024.1 1!0.1',
  gem: '0.9 1.0.RC1 1.0.a.2 1.0.a10=1.a.10 1.0.b1 1.0.0-1=1.0.0.pre.1 1.0.rc1 1=1.0.0 1.0.0.1 1.10',
  composer:
    '1.0.0-dev 1.0.0-alpha1=1.0.0-a1 1.0.0-beta2 1.0.0-beta10 1.0.0-RC1-dev 1.0.0-RC1 v1.0=1.0.0.0=1.0.0-stable 1.0.0-p1=1.0.0-patch1 1.0.0-p2 1.0.1',
  generic:
    '1.0.2k=1.0.2k-fips 1.0.2z 1.0.2za 1.0.2zd 1.1.1-pre9 1.1.1 1.1.1a 1.1.1k 1.3.6rc2 1.3.6 1.3.6b 3.13.0a1 3.13.0 7.4.3=7.4.3-4ubuntu2.19 9.0.0.M1=9.0.0-M1 9.0.0.M22 9.0.0 9.2=9.2p1 9.3p1 9.3p2 9.4.51=9.4.51.v20230217 9.10',
};

test.each(Object.entries(LADDERS))('%s versions sort as their specification says', (type, ladder) => {
  const steps = ladder
    .split(' ')
    .flatMap((equals, at) => equals.split('=').map((version) => ({ version, at })));
  const wrong = steps.flatMap((a) =>
    steps
      .filter((b) => Math.sign(orderOf(`${type}/x`)(a.version, b.version)) !== Math.sign(a.at - b.at))
      .map((b) => `${a.version} and ${b.version}`),
  );
  expect(wrong).toEqual([]);
});

test('npm versions sort as its own library sorts them', () => {
  const label = fc.array(fc.constantFrom('0', '2', '10', 'alpha', 'RC', 'rc', 'a-1'), { maxLength: 3 });
  const version = fc
    .tuple(fc.nat(1), fc.nat(11), label)
    .map(([major, minor, words]) => `${major}.${minor}.0${words.length > 0 ? `-${words.join('.')}` : ''}`);
  fc.assert(
    fc.property(version, version, (a, b) => Math.sign(orderOf('npm/x')(a, b)) === semver.compare(a, b)),
  );
});

test.each(Object.keys(LADDERS))('the order of %s is total, whatever the text', (type) => {
  const piece = fc.constantFrom(...'0 1 1 02 10 . . . - + ! a b p rc ga sp dev post k Z'.split(' '));
  const version = fc.array(piece, { maxLength: 6 }).map((pieces) => `1${pieces.join('')}`);
  const sign = (a: string, b: string): number => Math.sign(orderOf(`${type}/x`)(a, b));
  fc.assert(
    fc.property(fc.array(version, { minLength: 3, maxLength: 6 }), (versions) => {
      const sorted = versions.toSorted(sign);
      return sorted.every((a, at) =>
        sorted.slice(at).every((b) => sign(a, b) <= 0 && sign(a, b) + sign(b, a) === 0),
      );
    }),
  );
});

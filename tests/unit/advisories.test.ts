import fc from 'fast-check';
import semver from 'semver';
import { expect, test } from 'vitest';
import { Refusal } from '@/domain/errors';
import { affectedSpan } from '@/scan/advisories/affected';
import { openFeeds } from '@/scan/advisories/lookup';
import { readOsvRecord } from '@/scan/advisories/osv';
import { packFeed } from '@/scan/advisories/pack';
import { compareMaven } from '@/scan/advisories/version-order';
import { before, osvRecord } from '../support/osv';
import { writeTemporary, zipOf } from '../support/zip';

const fileOf = (content, name = 'feed.json') => ({ name, path: writeTemporary(content) });
const pack = (value) => packFeed([fileOf(JSON.stringify(value))]);

async function flawsIn(records, packageId, version) {
  const { packed } = await pack(records);
  return (await openFeeds([writeTemporary(packed)], [packageId]))(packageId, version);
}

const anyVersion = fc
  .tuple(
    fc.nat(2),
    fc.nat(11),
    fc.nat(1),
    fc.constantFrom('', '', '-1', '-alpha', '-alpha.2', '-alpha.10', '-rc.1'),
  )
  .map(([major, minor, patch, pre]) => `${major}.${minor}.${patch}${pre}`);

test('a version is affected just where the spans say, in whatever order the events come', () => {
  const bounds = fc
    .uniqueArray(anyVersion, { minLength: 1, maxLength: 6 })
    .map((all) => all.sort(semver.compare));
  fc.assert(
    fc.property(bounds, anyVersion, fc.constantFrom('fixed', 'last_affected'), (sorted, version, end) => {
      const events = sorted.map((bound, at) => ({ [at % 2 ? end : 'introduced']: bound })).reverse();
      const isWithin = end === 'fixed' ? semver.lt : semver.lte;
      const expected = sorted.some(
        (start, at) =>
          at % 2 === 0 &&
          semver.gte(version, start) &&
          (!sorted[at + 1] || isWithin(version, sorted[at + 1])),
      );
      const span = affectedSpan(
        { timelines: [{ isSemver: true, events }], versions: [] },
        version,
        compareMaven,
      );
      return (span !== undefined) === expected;
    }),
  );
});

test('"0" precedes a prerelease of 0.0.0, and a limit ends a range', async () => {
  const record = osvRecord('A', 'npm', '@Corp/ui', [
    ['introduced', '0'],
    ['limit', '2.0.0'],
  ]);
  expect(await flawsIn(record, 'npm/@corp/ui', '0.0.0-dev')).toHaveLength(1);
  expect(await flawsIn(record, 'npm/@corp/ui', '2.0.0')).toEqual([]);
});

test('aliases are one flaw, rated by its vector; the latest record of an id counts, even if withdrawn', async () => {
  const record = (id, rest) =>
    osvRecord(id, 'Maven:https://maven.google.com', 'com.corp:net', before('1.10'), rest);
  const severity = (type, score) => ({ severity: [{ type, score }] });
  const flaws = await flawsIn(
    [
      record('A', {
        aliases: ['CVE-1'],
        ...severity('CVSS_V3', 'CVSS:3.0/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H'),
      }),
      record('B', { aliases: ['CVE-1'] }),
      record('C', { modified: '2024-06-01T00:00:00.123456789Z', withdrawn: '2024-06-01T00:00:00Z' }),
      record('C', { modified: '2024-06-01 01:00:00+0200' }),
      record('D', severity('CVSS_V4', 'CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:N/VA:N/SC:N/SI:N/SA:N')),
      record('E', severity('CVSS_V3', 'high')),
    ],
    'maven/com.corp/net',
    '1.9',
  );
  expect(flaws).toMatchObject([
    { id: 'A', aliases: ['CVE-1', 'B'], risk: 'CRITICAL', range: '<1.10' },
    { id: 'D', risk: 'HIGH' },
    { id: 'E', risk: 'MEDIUM' },
  ]);
});

test('a zip is read whole, says what it left out, and is refused for one changed digit', async () => {
  const good = osvRecord('A', 'Pub', 'dio', before('5.0.0'));
  const zip = await zipOf({
    'pub/A.json': JSON.stringify(good),
    '__MACOSX/pub/._A.json': 'not JSON',
    'B.json': JSON.stringify(osvRecord('B', 'Debian:12', 'curl', before('8'))),
    'package.json': '{}',
  });
  expect((await packFeed([fileOf(zip, 'all.zip')])).summary).toMatchObject({
    advisories: 1,
    ecosystems: ['pub'],
    skipped: [{ count: 1 }, { count: 1 }],
  });
  zip[zip.indexOf('PK\x01\x02') + 16] ^= 1;
  await expect(packFeed([fileOf(zip, 'all.zip')])).rejects.toThrow('pub/A.json in all.zip is damaged');
  await expect(
    pack([good, { ...good, affected: [{ ranges: [{ type: 'SEMVER', events: [{}] }] }] }]),
  ).rejects.toThrow('Record 2 of feed.json: affected.0.ranges.0.events.0');
});

test('a record with any value in any field is read or refused', () => {
  const paths = [
    'id',
    'modified',
    'aliases',
    'summary',
    'severity',
    'database_specific',
    'affected',
    'affected.0.package',
    'affected.0.package.name',
    'affected.0.ranges.0.events',
    'affected.0.versions',
  ];
  fc.assert(
    fc.property(fc.constantFrom(...paths), fc.jsonValue(), (path, value) => {
      const record = osvRecord('A', 'npm', 'left', before('1.0.0'));
      const keys = path.split('.');
      keys.slice(0, -1).reduce((part, key) => part[key], record)[keys.at(-1)] = value;
      try {
        return Number.isFinite(readOsvRecord(record).modified);
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
  );
});

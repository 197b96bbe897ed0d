import fc from 'fast-check';
import { expect, test } from 'vitest';
import { covers, mergeCoverage } from '@/domain/coverage';
import { areaOf, describePlace, portAreas } from '@/domain/place';

const passedOn = (ports, complete = true) => ({
  outcome: 'passed' as const,
  areas: portAreas(ports),
  complete,
});

test('runs of ports are one area each', () => {
  expect(portAreas([25, 22, 23, 443, 24, 22])).toEqual(['port 22-25/tcp', 'port 443/tcp']);
});

test('a port is covered exactly when it was examined and nowhere missed', () => {
  const ports = fc.array(fc.integer({ min: 1, max: 12 }));
  fc.assert(
    fc.property(ports, ports, (seen, missed) => {
      const coverage = mergeCoverage('check', [passedOn(seen), passedOn(missed, false)]);
      for (let port = 1; port <= 12; port++)
        expect(covers(coverage, `port ${port}/tcp`)).toBe(seen.includes(port) && !missed.includes(port));
    }),
  );
});

test('a port covers its origin, but not its pages or UDP', () => {
  const coverage = mergeCoverage('check', [passedOn([442, 443, 8443])]);
  const areas = [
    'origin https://a.test',
    'origin https://[::1]:8443',
    'origin http://a.test',
    'url https://a.test/',
    'port 443/udp',
  ];
  expect(areas.map((area) => covers(coverage, area))).toEqual([true, true, false, false, false]);
});

test('the DNS records of a name are one area', () => {
  const place = { kind: 'dns', name: 'corp.test', item: 'ns1.corp.test' } as const;
  expect([areaOf(place), describePlace(place)]).toEqual(['dns', 'corp.test · ns1.corp.test']);
});

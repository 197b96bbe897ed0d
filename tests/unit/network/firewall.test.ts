import { beforeAll, describe, expect, test } from 'vitest';
import { recordsAfter } from '@/domain/asset-records';
import { covers } from '@/domain/coverage';
import { canMakeNamespace, runLab } from '../../support/namespace';
import { findProgram, isMissing } from '../../support/programs';

const nft = findProgram(['nft'], ['/usr/sbin']);

describe.skipIf(isMissing('nftables, or a network namespace', nft && canMakeNamespace()))(
  'behind a firewall',
  () => {
    let seen;
    beforeAll(async () => {
      seen = await runLab('tests/support/firewall-lab.ts');
    });

    test('a dropped port counts as closed while its host answers, and many ports take little room', () => {
      const { firewalled } = seen;
      expect(firewalled).toMatchObject({
        services: [{ port: 80 }],
        ports: [80],
        portRanges: '1-1200',
        limits: [],
      });
      expect(firewalled.openPort.examined).toEqual(['port 80/tcp', 'port 1-79/tcp', 'port 81-1200/tcp']);

      const services = [700, 7000].map((port) => ({ host: firewalled.key, port, protocol: 'ssh' }));
      const after = recordsAfter(
        recordsAfter([], { live: true, services }, new Date()),
        firewalled,
        new Date(),
      );
      const earlier = after.filter(({ data }) => data.protocol === 'ssh');
      expect(earlier.map(({ historyStatus }) => historyStatus)).toEqual(['REMOVED', 'NO_CHANGE']);
    });

    test('a silent host proves nothing', () => {
      expect(seen.silent).toMatchObject({ live: false, openPort: { outcome: 'not_run', examined: [] } });
      expect(seen.silent.services).toBeUndefined();
    });

    test('only the members of a range that answer become assets', () => {
      expect(seen.range.map(({ key }) => key)).toEqual(['127.2.0.2']);
      expect(seen.emptyRange).toContain('No address in the range answered');
    });

    test('a host that blocks the scan midway is given up, and proves only what it refused', () => {
      expect(seen.blocked.openPort).toMatchObject({
        outcome: 'not_run',
        reason: expect.stringMatching(/stopped/),
      });
      expect(seen.blocked.ports).toHaveLength(10);
      expect(seen.blocked.limits.join()).not.toContain('time limit');
    });

    test('a lost packet does not hide a port', () => {
      expect(seen.lossy.services).toMatchObject([{ port: 80, protocol: 'http' }]);
    });

    test('a printer port is sent nothing', () => {
      expect(seen.printer).toEqual({ connections: 1, text: '' });
      expect(seen.printing.limits).toEqual([expect.stringContaining('printer')]);
    });

    test('a passive host gets one ordinary request', () => {
      expect(seen.passive.services).toMatchObject([{ port: 80, product: 'nginx' }]);
      expect(seen.passiveWeb.text).toMatch(/^GET \/ HTTP\/1\.0\r\n(.+\r\n)+\r\n$/);
      expect(seen.passiveRedis.connections).toBe(0);
    });

    test('a passive look verifies no fix of a missing login', () => {
      expect(seen.passive.docker.outcome).toBe('not_run');
      expect(covers(seen.passive.docker, 'port 80/tcp')).toBe(false);
    });

    test('a range less one address leaves that address alone', () => {
      expect([seen.lessOne.length, seen.excluded.connections]).toEqual([255, 0]);
    });

    test('so does an IPv6 range, of which most members have no route', () => {
      expect(seen.ipv6).toMatchObject([{ key: 'fd00::1', services: [{ port: 80, product: 'nginx' }] }]);
      expect(seen.excludedIpv6.connections).toBe(0);
    });

    test('the rate cap holds', () => {
      expect(seen.paced.refused).toBe(60);
      expect(seen.paced.ms).toBeGreaterThan(270);
    });

    test('a socket that connects to itself is no open port', () => {
      expect(seen.ownPorts.services).toEqual([]);
    });
  },
);

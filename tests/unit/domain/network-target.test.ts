import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '@/domain/errors';
import { formatPorts, hostsOf, parseNetworks, parsePorts } from '@/domain/network-target';

const SEEDED = { seed: 1, numRuns: 100 };

describe('parseNetworks', () => {
  it('gives each target once, in canonical form', () => {
    const typed = [
      '\uFEFFAPI.corp.test., api.corp.test\r\n',
      '',
      'bücher.test; xn--bcher-kva.test',
      '192.0.2.77/24 192.0.2.7/32 ::ffff:192.0.2.7',
      '[2001:DB8:0::7]\t2001:db8::1:7/120',
    ];
    expect(parseNetworks(typed)).toEqual([
      'api.corp.test',
      'xn--bcher-kva.test',
      '192.0.2.0/24',
      '192.0.2.7',
      '2001:db8::7',
      '2001:db8::1:0/120',
    ]);
  });

  it.each([
    ['2001:db8::/64', /limit of 65,536 addresses.*\/112/],
    ['10.0.0.0/15', /limit of 65,536 addresses.*\/16/],
    ['10.0.0.0/16, corp.test', /Together.*65,536/],
    [' , ', /at least one/],
    ['https://corp.test/', /is a web address/],
    ['corp.test:22', /names a port/],
    ['[::1]:22', /names a port/],
    ...['010.0.0.1', '2130706433', '0x7f.1', '10.0.0.256', '10.0.0.1-20', '10.0.0.0/33', '*.corp.test'].map(
      (typed) => [typed, /is not a host name/],
    ),
  ])('refuses %s', (typed, message) => {
    expect(() => parseNetworks([typed as string])).toThrow(message);
  });

  it('refuses any text, or gives what it reads back unchanged', () => {
    const text = fc.oneof(fc.string(), fc.domain(), fc.ipV4Extended(), fc.ipV6());
    const property = fc.property(text, fc.constantFrom('', '/24', '/120'), (host, prefix) => {
      try {
        const networks = parseNetworks([host + prefix]);
        expect(parseNetworks(networks)).toEqual(networks);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
      }
    });
    fc.assert(property, SEEDED);
  });
});

describe('hostsOf', () => {
  it('lists a range in order', () => {
    expect(hostsOf('192.0.2.4/31')).toEqual(['192.0.2.4', '192.0.2.5']);
    expect(hostsOf('10.1.2.0/23').at(-1)).toBe('10.1.3.255');
    expect(hostsOf('2001:db8::/127')).toEqual(['2001:db8::', '2001:db8::1']);
    expect(hostsOf('corp.test')).toEqual(['corp.test']);
  });
});

describe('parsePorts', () => {
  it('reads a list as people type it', () => {
    expect(parsePorts(' 443; 22,80 - 82\r\n81,')).toEqual([22, 80, 81, 82, 443]);
    expect(parsePorts('1-65535')).toHaveLength(65_535);
  });

  it.each([
    ['', /at least one/],
    ['ssh', /not a port/],
    ['-1', /not a port/],
    ['0', /1 to 65535/],
    ['80-65536', /1 to 65535/],
    ['90-80', /backwards/],
  ])('refuses "%s"', (typed, message) => {
    expect(() => parsePorts(typed)).toThrow(message);
  });

  it('reads back what formatPorts wrote', () => {
    const ports = fc.uniqueArray(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
    const property = fc.property(ports, (all) => {
      expect(parsePorts(formatPorts(all))).toEqual(all.toSorted((a, b) => a - b));
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
    expect(formatPorts([82, 22, 80, 81])).toBe('22,80-82');
  });
});

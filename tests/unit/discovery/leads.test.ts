import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '@/domain/errors';
import { hostKeyOf } from '@/gather/discovery/names';
import { readWords } from '@/scan/discover-input';
import { readLeads } from '@/scan/leads';

const fixture = (name) => readFileSync(new URL(`../../fixtures/leads/${name}`, import.meta.url), 'utf8');
const [ZONE, BBOT] = [fixture('corp.test.zone'), fixture('bbot.ndjson')];
const read = (content, origin) => readLeads({ name: 'leads.txt', bytes: Buffer.from(content) }, origin);
const keysOf = (content, origin) => [...new Set(read(content, origin).map(({ key }) => key))];

describe('a zone file', () => {
  test('gives its names, and what each record points to', () => {
    expect(read(ZONE).map(({ key, parent }) => (parent ? `${parent} > ${key}` : key))).toEqual([
      'corp.test',
      'corp.test > ns1.corp.test',
      'corp.test > mx.mailer.test',
      'ns1.corp.test',
      'ns1.corp.test > 192.0.2.53',
      'www.corp.test',
      'www.corp.test > corp.github.io',
      'api.corp.test',
      'api.corp.test > 192.0.2.10',
      'api.corp.test > 2001:db8::10',
      '*.dev.corp.test',
      '192.0.2.20',
      'voice.corp.test',
    ]);
  });

  test.each([
    [
      'a provider that names the zone in a comment',
      ';; Domain: corp.test.\nwww 1 IN A 192.0.2.1',
      ['www.corp.test', '192.0.2.1'],
    ],
    ['Route 53', '\\052.corp.test. 60 IN A 192.0.2.1', ['*.corp.test', '192.0.2.1']],
    ['a reverse zone', '$ORIGIN 2.0.192.in-addr.arpa.\n7 PTR db.corp.test.', ['192.0.2.7', 'db.corp.test']],
    ['$GENERATE', '$ORIGIN corp.test.\n$GENERATE 1-3/2 h${0,2} TXT x', ['h01.corp.test', 'h03.corp.test']],
  ])('is read as written by %s', (_name, text, keys) => expect(keysOf(text)).toEqual(keys));

  test('takes its name from the caller if it has none', () => {
    expect(() => read('www A 192.0.2.1')).toThrow(/Line 1 .* relative name "www"/);
    expect(keysOf('www A 192.0.2.1', 'Corp.test.')).toEqual(['www.corp.test', '192.0.2.1']);
  });
});

describe("BBOT's output", () => {
  test('gives each kind of lead, scored by its distance from the scope', () => {
    expect(read(BBOT).map(({ type, key, score }) => `${type} ${key} ${score}`)).toEqual([
      'subdomain api.corp.test 65',
      'domain xn--bcher-kva.test 30',
      'subdomain *.dev.corp.test 65',
      'ip 192.0.2.10 10',
      'network 192.0.2.0/24 30',
      'asn AS64500 30',
      'email security@corp.test 65',
      'androidapp test.corp.shop 65',
    ]);
  });

  test('may be a list, and may hold its numbers as text', () => {
    expect(read(`[${BBOT.trim().replaceAll('\n', ',')}]`)).toEqual(read(BBOT));
    expect(read(BBOT.replace(/(distance": )(\d)/g, '$1"$2"'))).toEqual(read(BBOT));
  });
});

describe.each([
  ['zone', ZONE],
  ['BBOT', BBOT],
])('a %s file', (_kind, text) => {
  test('reads the same from Windows and from a terminal', () => {
    expect(read(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual(read(text));
    expect(read(text.replace(/^.+$/gm, '\x1b[32m$&\x1b[0m'))).toEqual(read(text));
  });

  test('with damage gives well-formed hosts, or a refusal', () => {
    const edit = fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(12), fc.string({ maxLength: 4 }));
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
        const damaged = edits.reduce(
          (all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut),
          text,
        );
        try {
          const hosts = read(damaged).filter(({ type }) => /domain|ip/.test(type));
          return hosts.map(({ key }) => key.replace('*.', '')).every((key) => hostKeyOf(key) === key);
        } catch (error) {
          return error instanceof Refusal;
        }
      }),
      { numRuns: 200 },
    );
  });
});

test.each([
  ['', /is empty/],
  ['Dear team', /neither a zone file nor BBOT/],
  ['{"name": "x"}', /holds no BBOT events/],
  [BBOT.slice(0, -20), /Line 9 is cut short/],
  [ZONE.slice(0, 100), /bracket on line 3 .* never closed/],
  ['$INCLUDE other.zone', /includes another file/],
  ['a.corp.test. A 192.0.2.300', /in place of an address/],
  ['$GENERATE 1-999999 h$.corp.test. TXT x', /at most 65536 records/],
])('a bad file is refused with its cause (%#)', (text, message) => expect(() => read(text)).toThrow(message));

test('a word list takes comments, commas and any script, and names what it leaves out', () => {
  expect(readWords({ name: 'w', bytes: Buffer.from('\ufeffAPI, 01 # ours\r\nbücher\na/b\napi') })).toEqual({
    words: ['api', '01', 'xn--bcher-kva'],
    skipped: expect.stringContaining('"a/b"'),
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseResponse, responseLength } from '@/gather/network/http';
import { softwareOf, softwareOfPage } from '@/gather/network/naming/products';
import { GREETINGS } from '@/gather/network/naming/protocols';
import { parseKexInit } from '@/gather/network/ssh';
import { int32 } from '@/gather/network/wire';

const bytes = fc.uint8Array({ maxLength: 200 }).map((array) => Buffer.from(array).toString('latin1'));
const PRINTABLE = /^[ -~]*$/;

test.each([
  ['SSH-2.0-OpenSSH_7.6p1 Ubuntu-4ubuntu0.5\r\n', 'ssh OpenSSH 7.6p1'],
  ['Welcome\r\nSSH-2.0-dropbear_2022.83\r\n', 'ssh Dropbear 2022.83'],
  ['220 ftp.corp.test ESMTP Exim 4.96 Mon\r\n', 'smtp Exim 4.96'],
  ['220---- Welcome to Pure-FTPd ----\r\n', 'ftp Pure-FTPd'],
  ['220 ready\r\n', 'ftp-or-smtp'],
  ['Z\0\0\0\n5.5.5-10.11.6-MariaDB-0+deb12u1\0', 'mysql MariaDB 10.11.6'],
  ["E\0\0\0\xffj\x04Host 'x' is not allowed to connect to this MySQL server", 'mysql MySQL'],
])('reads the greeting %j', (greeting, expected) => {
  const [protocol] = GREETINGS.find(([, shape]) => shape.test(greeting));
  const { product, version } = softwareOf(protocol, greeting);
  expect([protocol, product, version].filter(Boolean).join(' ')).toBe(expected);
});

test('a key exchange packet gives back its names, and nothing when it is cut short', () => {
  const names = fc.uniqueArray(fc.stringMatching(/^[a-z\d@.-]{1,20}$/), { maxLength: 5 });
  const property = fc.property(names, fc.nat(), (all, cut) => {
    const list = int32(all.join().length) + all.join();
    const packet = `${'\0'.repeat(5)}\x14${'\0'.repeat(16)}${list.repeat(6)}`;
    expect(parseKexInit(packet)).toEqual({ keyExchanges: all, hostKeys: all, ciphers: all, macs: all });
    expect(parseKexInit(packet.slice(0, cut % packet.length))).toBeUndefined();
  });
  fc.assert(property, { numRuns: 50 });
});

test('any bytes give printable names, and no error', () => {
  const property = fc.property(bytes, bytes, (head, body) => {
    const text = `HTTP/1.1 200 OK\r\nServer: ${head}\r\n\r\n${body}`;
    expect(responseLength(text, 0)).toBeLessThanOrEqual(text.length);
    const software = [softwareOfPage(parseResponse(text)), softwareOf('ssh', `-OpenSSH_${head}`)];
    const offer = parseKexInit(`\0\0\0\0\0\x14${head}`) ?? {};
    expect([...software, offer].flatMap(Object.values).join()).toMatch(PRINTABLE);
  });
  fc.assert(property, { numRuns: 100 });
});

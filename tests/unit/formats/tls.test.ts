import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imitate } from '@/demo/practice-hello';
import { EARLIER_SUITES, suiteName } from '@/formats/tls/cipher-suites';
import { encodeClientHello } from '@/formats/tls/client-hello';
import { readServerFlight } from '@/formats/tls/server-flight';
import { TLS12 } from '@/formats/tls/wire';
import { expectOnlyFormatErrors } from '../../support/damage';

const DHE = 0x009e;
const flight = imitate(Buffer.from(encodeClientHello({ version: TLS12, suites: [DHE] })), {
  suites: [DHE],
  groupBits: 512,
})!;
const record = (type, body) => [type, 3, 3, body.length >> 8, body.length & 0xff, ...body];
const expected = { hello: { version: TLS12, suite: DHE }, groupBits: 512, finished: true };

test.each([
  [0x0003, 'TLS_RSA_EXPORT_WITH_RC4_40_MD5'],
  [0x000a, 'TLS_RSA_WITH_3DES_EDE_CBC_SHA'],
  [0x001b, 'TLS_DH_anon_WITH_3DES_EDE_CBC_SHA'],
  [0xc011, 'TLS_ECDHE_RSA_WITH_RC4_128_SHA'],
  [0xc030, 'TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384'],
  [0x1303, 'TLS_CHACHA20_POLY1305_SHA256'],
])('suite %i is %s', (code, name) => expect(suiteName(code)).toBe(name));

test('a hello states its own length, and never has one that hangs load balancers', () => {
  fc.assert(
    fc.property(fc.subarray(EARLIER_SUITES), fc.domain(), (suites, serverName) => {
      const hello = Buffer.from(encodeClientHello({ version: TLS12, suites, serverName }));
      const length = hello.readUInt16BE(3);
      expect([length, hello.readUIntBE(6, 3)]).toEqual([hello.length - 5, hello.length - 9]);
      expect(length < 256 || length > 511).toBe(true);
    }),
  );
});

test('a flight reads the same however it is cut into records, and is unfinished until its last byte', () => {
  const messages = flight.subarray(5);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: messages.length - 1 }),
      fc.nat(messages.length),
      (split, arrived) => {
        const bytes = Uint8Array.from([
          ...record(22, messages.subarray(0, split)),
          ...record(22, messages.subarray(split)),
        ]);
        expect(readServerFlight(bytes)).toMatchObject(expected);
        expect(readServerFlight(bytes.subarray(0, arrived)).finished).toBe(false);
      },
    ),
  );
});

test('a warning is passed over, and a fatal alert ends it', () => {
  expect(readServerFlight(Uint8Array.from([...record(21, [1, 112]), ...flight]))).toMatchObject(expected);
  expect(readServerFlight(Uint8Array.from(record(21, [2, 70])))).toEqual({
    alert: 70,
    certificates: [],
    finished: true,
  });
});

test('damage gives only format errors', () => expectOnlyFormatErrors(flight, readServerFlight));

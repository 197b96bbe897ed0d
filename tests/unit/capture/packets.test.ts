import { brotliCompressSync, deflateRawSync, deflateSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCapture } from '@/formats/capture/read-capture';
import { readUpload, TOKEN } from '../../support/captures';
import { damaged, expectOnlyFormatErrors } from '../../support/damage';
import {
  captureFile,
  FIRST_SECOND,
  LINKS,
  sessionPackets,
  tcpPackets,
  tlsHello,
} from '../../support/packets';

const LIMITS = { packets: 10_000, listed: 10_000, requests: 100 };
const read = (file) => readCapture(file, LIMITS);
const ENDS = [
  ['192.0.2.10', 40_000],
  ['198.51.100.5', 80],
];
const get = (path, method = 'GET') => `${method} ${path} HTTP/1.1\r\nHost: a.example.com\r\n\r\n`;
const ok = (body, header = '') =>
  Buffer.concat(
    [`HTTP/1.1 200 OK\r\n${header}Content-Length: ${body.length}\r\n\r\n`, body].map((part) =>
      Buffer.from(part),
    ),
  );

async function answers(packets) {
  const { exchanges } = await readUpload(captureFile(packets));
  return exchanges.map(({ request, response }) => [
    new URL(request.url).pathname,
    response?.status,
    response?.body,
  ]);
}

/** What tshark says of the session's packets above TCP and UDP: number, protocol, name. */
const FROM_TSHARK = [
  '1 DNS api.example.com',
  '2 DNS api.example.com',
  '7 HTTP',
  '9 HTTP',
  '10 HTTP',
  '11 HTTP',
  '18 TLS pay.example.com',
  '21 DNS img.example.com',
  '22 DNS img.example.com',
  '26 HTTP',
  '27 HTTP',
];

describe.each(Object.keys(LINKS))('over %s', (link) => {
  test('either container, byte order and resolution gives the same packets', () => {
    for (const variant of [0, 1, 2, 3, 4, 5, 6, 7]) {
      const [container, little, nano] = [variant & 1 ? 'pcapng' : 'pcap', !!(variant & 2), !!(variant & 4)];
      const { packets } = read(captureFile(sessionPackets(), { link, container, little, nano }));
      const named = packets.filter(({ protocol }) => !['TCP', 'UDP'].includes(protocol));
      expect(
        named.map(({ number, protocol, name }) => [number, protocol, name ?? ''].join(' ').trim()),
      ).toEqual(FROM_TSHARK);
      expect(packets[1]).toMatchObject({
        seconds: FIRST_SECOND,
        nanoseconds: nano ? 1_500_001 : 1_500_000,
        source: '192.0.2.1',
        sourcePort: 53,
        summary: 'Response A api.example.com 198.51.100.5',
      });
      expect(packets.at(-1)).toMatchObject({ source: '2001:db8::10', destinationPort: 8080 });
    }
  });
});

test('plain HTTP becomes exchanges, and no record holds a secret', async () => {
  const upload = await readUpload(captureFile(sessionPackets()));
  expect(upload.exchanges).toMatchObject([
    {
      time: '2026-03-14T09:20:00.007Z',
      request: { method: 'POST', url: 'http://api.example.com/v1/login', body: 'user=ann&password=***' },
      response: { status: 200, reason: 'OK', body: '{"id":7,"token":"***"}' },
    },
    { request: { url: 'http://api.example.com/v1/notes/12?access_token=***' }, response: { status: 404 } },
    { request: { url: 'http://img.example.com:8080/logo' }, response: { body: 'hi', size: 2 } },
  ]);
  expect(JSON.stringify(upload)).not.toMatch(new RegExp(`${TOKEN}|hunter`));
});

test('the order, size and repetition of segments, and wrapping sequence numbers, change nothing', () => {
  const bodies = fc.array(fc.uint8Array({ maxLength: 200 }), { minLength: 1, maxLength: 4 });
  const start = fc.constantFrom(0, 2 ** 31 - 20, 2 ** 32 - 20);
  const order = fc.infiniteStream(fc.nat(1000));
  fc.assert(
    fc.property(
      bodies,
      fc.integer({ min: 7, max: 90 }),
      start,
      order,
      (sent, segmentBytes, firstSequence, ranks) => {
        const turns = sent.flatMap((body, at) => [get(`/${at}`), ok(body)]);
        const packets = tcpPackets(...ENDS, turns, { segmentBytes, firstSequence });
        const again = tcpPackets(...ENDS, turns, { segmentBytes: segmentBytes + 5, firstSequence });
        const shuffled = [...packets.slice(3), ...again.filter((_, at) => at > 2 && at % 3 === 0)]
          .map((packet) => [ranks.next().value, packet])
          .sort(([a], [b]) => a - b)
          .map(([, packet]) => packet);
        const [{ pairs }] = read(captureFile([...packets.slice(0, 3), ...shuffled])).conversations;
        expect(pairs.map(({ request, response }) => [request.start[1], [...response.body]])).toEqual(
          sent.map((body, at) => [`/${at}`, [...body]]),
        );
      },
    ),
  );
});

test('HEAD, 100 Continue, pipelining and an answer that ends with its connection', async () => {
  const asked = get('/a', 'HEAD') + get('/b') + get('/c');
  const answered = `HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n${ok('b')}HTTP/1.0 500\r\n\r\nrest`;
  expect(await answers(tcpPackets(...ENDS, [asked, answered]))).toEqual([
    ['/a', 200, undefined],
    ['/b', 200, 'b'],
    ['/c', 500, 'rest'],
  ]);
});

test('a lost packet or a late start gives no request the answer of another', async () => {
  const packets = tcpPackets(
    ...ENDS,
    ['a', 'b', 'c'].flatMap((name) => [get(`/${name}`), ok(name)]),
  );
  const [a, b, c] = ['a', 'b', 'c'].map((name) => [`/${name}`, 200, name]);
  expect(await answers(packets.toSpliced(4, 1))).toEqual([['/a', undefined, undefined], b, c]);
  expect(await answers(packets.toSpliced(5, 1))).toEqual([a, c]);
  expect(await answers(packets.slice(4))).toEqual([b, c]);
});

test('ports that are used again start a new connection', async () => {
  const connection = (name, firstSequence) =>
    tcpPackets(...ENDS, [get(`/${name}`), ok(name)], { firstSequence });
  expect(await answers([...connection('a', 1), ...connection('b', 9000)])).toHaveLength(2);
});

test.each([
  ['gzip', gzipSync],
  ['deflate', deflateSync],
  ['deflate', deflateRawSync],
  ['br', brotliCompressSync],
])('a body in %s is inflated', async (coding, compress) => {
  const turns = [get('/'), ok(compress('hello'), `Content-Encoding: ${coding}\r\n`)];
  expect(await answers(tcpPackets(...ENDS, turns))).toEqual([['/', 200, 'hello']]);
});

test('a body that inflates past the limit is left out', async () => {
  const turns = [get('/'), ok(gzipSync(Buffer.alloc(9 * 1024 ** 2, 'a')), 'Content-Encoding: gzip\r\n')];
  expect(await answers(tcpPackets(...ENDS, turns))).toEqual([['/', 200, undefined]]);
});

test('through a proxy, a tunnel is TLS and no exchange', async () => {
  const tunnel = [
    get('pay.example.com:443', 'CONNECT'),
    'HTTP/1.1 200 OK\r\n\r\n',
    tlsHello('pay.example.com'),
  ];
  const { exchanges, packets } = await readUpload(captureFile(tcpPackets(...ENDS, tunnel)));
  expect(exchanges).toEqual([]);
  expect(packets[5].summary).toBe('Client hello pay.example.com');
});

test('a packet of any protocol is listed, wherever it is cut', () => {
  const packets = sessionPackets().flatMap((whole) =>
    [1, 2, 6, 17, 43, 58].flatMap((protocol) => {
      const packet = Buffer.from(whole.subarray(0, 110));
      packet[packet[0] >> 4 === 4 ? 9 : 6] = protocol;
      return Array.from(packet.keys(), (length) => packet.subarray(0, length + 1));
    }),
  );
  const limits = { packets: Infinity, listed: Infinity, requests: 100 };
  expect(readCapture(captureFile(packets, { link: 'raw' }), limits).packets).toHaveLength(packets.length);
});

describe.each(['pcap', 'pcapng'])('a damaged %s file', (container) => {
  const file = captureFile(sessionPackets(), { container, nano: true });

  test('keeps the packets before a cut, and says so', async () => {
    const { notes } = await readUpload(file.subarray(0, -5));
    expect(notes.packetCount).toBe(sessionPackets().length - 1);
    expect(notes.warnings[0]).toMatch(/ends in the middle of a packet/);
  });

  test('gives only format errors', () => expectOnlyFormatErrors(file, read));

  test('is either checked or refused', () =>
    fc.assert(
      fc.asyncProperty(damaged(file), async (bytes) => {
        const outcome = await readUpload(bytes).catch((error) => error);
        expect(
          outcome.name === 'Refusal' || outcome.result.coverage.every((one) => one.outcome !== 'not_run'),
          outcome.stack,
        ).toBe(true);
      }),
      { numRuns: 100 },
    ));
});

test.each([
  [captureFile([]), 'upload holds no packets.'],
  [captureFile(sessionPackets(), { link: 127 }), 'has the link type 127'],
  [captureFile(sessionPackets()).fill(255, 32, 36), 'the packet at byte 24 has an impossible length'],
  [gzipSync(captureFile([])), 'is compressed'],
  [Buffer.alloc(0), 'is empty'],
])('refusal %# names its cause', (file, message) => expect(readUpload(file)).rejects.toThrow(message));

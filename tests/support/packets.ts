// Writers of packets, and of pcap and pcapng files.
import dns from 'dns-packet';
import ipaddr from 'ipaddr.js';
import { TOKEN } from './captures';

const numbers = (size, little, values) =>
  Buffer.concat(
    values.map((value) => {
      const bytes = Buffer.alloc(size);
      bytes[little ? 'writeUIntLE' : 'writeUIntBE'](value, 0, size);
      return bytes;
    }),
  );
const u16 = (...values) => numbers(2, false, values);
const u32 = (...values) => numbers(4, false, values);
const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

function ip(from, to, protocol, payload) {
  const addresses = [from, to].map((address) => ipaddr.parse(address).toByteArray());
  return from.includes(':')
    ? join(u32(0x60000000), u16(payload.length), [protocol, 64], ...addresses, payload)
    : join([0x45, 0], u16(20 + payload.length, 1, 0x4000), [64, protocol, 0, 0], ...addresses, payload);
}

function udpPacket([from, fromPort], [to, toPort], payload) {
  return ip(from, to, 17, join(u16(fromPort, toPort, 8 + payload.length, 0), payload));
}

function dnsLookup(client, server, name, address) {
  const [ends, type] = [[client, 40_000], address.includes(':') ? 'AAAA' : 'A'];
  const query = { id: 7, questions: [{ type, name }] };
  const answer = { ...query, type: 'response', answers: [{ type, name, data: address }] };
  return [
    udpPacket(ends, [server, 53], dns.encode(query)),
    udpPacket([server, 53], ends, dns.encode(answer)),
  ];
}

/** The IP packets of a connection, from its handshake. The client says the first of `turns`, the server the second. */
export function tcpPackets(client, server, turns, { segmentBytes = 1400, firstSequence = 1000 } = {}) {
  const ends = [client, server];
  const sequences = [firstSequence, 50_000];
  function send(side, flags, payload = Buffer.alloc(0)) {
    const [[from, fromPort], [to, toPort]] = [ends[side], ends[1 - side]];
    const acknowledged = flags === 2 ? 0 : sequences[1 - side];
    const header = join(
      u16(fromPort, toPort),
      u32(sequences[side], acknowledged),
      [0x50, flags],
      u16(65_535, 0, 0),
    );
    sequences[side] = (sequences[side] + payload.length + (flags & 3 ? 1 : 0)) >>> 0;
    return ip(from, to, 6, join(header, payload));
  }
  const packets = [send(0, 2), send(1, 0x12), send(0, 0x10)];
  for (const [index, turn] of turns.entries()) {
    const bytes = Buffer.from(turn);
    for (let at = 0; at < bytes.length; at += segmentBytes)
      packets.push(send(index % 2, 0x18, bytes.subarray(at, at + segmentBytes)));
  }
  return [...packets, send(1, 0x11), send(0, 0x11)];
}

export function tlsHello(name, padding = 0) {
  const sized = (bytes) => join(u16(bytes.length), bytes);
  const serverName = join(u16(0), sized(sized(join([0], sized(Buffer.from(name))))));
  const extensions = sized(join(u16(21), sized(Buffer.alloc(padding)), serverName));
  const hello = join(u16(0x303), Buffer.alloc(32, 7), [0], u16(2, 0x1301), [1, 0], extensions);
  return join([22, 3, 1], sized(join([1, 0], sized(hello))));
}

const etherType = (packet) => u16(packet[0] >> 4 === 4 ? 0x800 : 0x86dd);
const MAC = [2, 0, 0, 0, 0, 1];
const family = (packet, little) => numbers(4, little, [packet[0] >> 4 === 4 ? 2 : 30]);

/** The link type, and how it wraps an IP packet. */
export const LINKS = {
  ethernet: [
    1,
    (packet) => join(MAC, MAC, etherType(packet), packet, Buffer.alloc(Math.max(0, 46 - packet.length))),
  ],
  vlan: [1, (packet) => join(MAC, MAC, u16(0x8100, 5), etherType(packet), packet)],
  raw: [101, (packet) => packet],
  cooked: [113, (packet) => join(u16(0, 1, 6), MAC, u16(0), etherType(packet), packet)],
  cooked2: [276, (packet) => join(etherType(packet), u16(0, 0, 1, 1), [0, 6], MAC, u16(0), packet)],
  null: [0, (packet) => join(family(packet, true), packet)],
  loop: [108, (packet) => join(family(packet, false), packet)],
  pktap: [258, (packet) => join(numbers(4, true, [108, 1, 12]), Buffer.alloc(96), packet)],
};

export const FIRST_SECOND = 1_773_480_000;

/** Packets are 1.500001 ms apart, as far as the file's resolution can tell. */
export function captureFile(
  packets,
  { container = 'pcap', link = 'ethernet', little = true, nano = false } = {},
) {
  const [linkType, wrap] = LINKS[link] ?? [link, (packet) => packet];
  const words = (...values) => numbers(4, little, values);
  const halves = (...values) => numbers(2, little, values);
  const perSecond = nano ? 1_000_000_000n : 1_000_000n;
  const frames = packets.map((packet, index) => [
    BigInt(FIRST_SECOND) * perSecond + (BigInt(index) * 1_500_001n * perSecond) / 1_000_000_000n,
    wrap(packet),
  ]);
  const split = (ticks, unit) => [Number(ticks / unit), Number(ticks % unit)];
  if (container === 'pcap') {
    const head = join(words(nano ? 0xa1b23c4d : 0xa1b2c3d4), halves(2, 4), words(0, 0, 262_144, linkType));
    const records = frames.map(([ticks, bytes]) =>
      join(words(...split(ticks, perSecond), bytes.length, bytes.length), bytes),
    );
    return Buffer.concat([head, ...records]);
  }
  function block(type, ...parts) {
    const body = join(...parts);
    const padding = Buffer.alloc(-body.length & 3);
    const length = words(12 + body.length + padding.length);
    return join(words(type), length, body, padding, length);
  }
  return Buffer.concat([
    block(0x0a0d0d0a, words(0x1a2b3c4d), halves(1, 0), Buffer.alloc(8, 255)),
    block(1, halves(linkType, 0), words(0), nano ? join(halves(9, 1), [9, 0, 0, 0], words(0)) : []),
    block(4, words(0)),
    ...frames.map(([ticks, bytes]) =>
      block(6, words(0, ...split(ticks, 2n ** 32n), bytes.length, bytes.length), bytes),
    ),
  ]);
}

/** A lookup, a login over plain HTTP and a TLS connection, over IPv4; then a lookup and a request over IPv6. */
export function sessionPackets() {
  const [phone, phone6] = ['192.0.2.10', '2001:db8::10'];
  const form = 'user=ann&password=hunter-22';
  return [
    ...dnsLookup(phone, '192.0.2.1', 'api.example.com', '198.51.100.5'),
    ...tcpPackets(
      [phone, 41_000],
      ['198.51.100.5', 80],
      [
        `POST /v1/login HTTP/1.1\r\nHost: api.example.com\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: ${form.length}\r\n\r\n${form}`,
        `HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n8\r\n{"id":7,\r\n1f\r\n"token":"${TOKEN}"}\r\n0\r\n\r\n`,
        `GET /v1/notes/12?access_token=${TOKEN} HTTP/1.1\r\nHost: api.example.com\r\n\r\n`,
        'HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n',
      ],
      { segmentBytes: 100 },
    ),
    ...tcpPackets([phone, 41_001], ['198.51.100.6', 443], [tlsHello('pay.example.com', 1600)]),
    ...dnsLookup(phone6, '2001:db8::1', 'img.example.com', '2001:db8::5'),
    ...tcpPackets(
      [phone6, 41_002],
      ['2001:db8::5', 8080],
      [
        'GET /logo HTTP/1.1\r\nHost: img.example.com:8080\r\n\r\n',
        'HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi',
      ],
    ),
  ];
}

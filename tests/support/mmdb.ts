// https://maxmind.github.io/MaxMind-DB/
const [TEXT, NUMBER, MAP] = [2, 6, 7];

const head = (type, size) => Buffer.from(size < 29 ? [(type << 5) | size] : [(type << 5) | 29, size - 29]);

function encoded(value) {
  if (typeof value === 'string')
    return Buffer.concat([head(TEXT, Buffer.byteLength(value)), Buffer.from(value)]);
  if (typeof value === 'number')
    return Buffer.concat([head(NUMBER, 4), Buffer.from(value.toString(16).padStart(8, '0'), 'hex')]);
  const entries = Object.entries(value);
  return Buffer.concat([head(MAP, entries.length), ...entries.flat().map(encoded)]);
}

/** An MMDB file that holds one record, for the IPv4 network that starts with these octets. */
export function mmdbOf(octets, record) {
  const bits = octets.flatMap((octet) => [...octet.toString(2).padStart(8, '0')].map(Number));
  const tree = Buffer.alloc(bits.length * 6 + 16);
  bits.forEach((bit, node) => {
    tree.writeUIntBE(node + 1 < bits.length ? node + 1 : bits.length + 16, node * 6 + bit * 3, 3);
    tree.writeUIntBE(bits.length, node * 6 + (1 - bit) * 3, 3);
  });
  const metadata = { node_count: bits.length, record_size: 24, ip_version: 4, build_epoch: 0 };
  return Buffer.concat([
    tree,
    encoded(record),
    Buffer.from('\xab\xcd\xefMaxMind.com', 'latin1'),
    encoded(metadata),
  ]);
}

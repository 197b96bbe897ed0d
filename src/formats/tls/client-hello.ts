import { randomBytes } from 'node:crypto';
import { EXTENSION, MESSAGE, RECORD, SMALL_CURVES, SSL3, TLS10, TLS12, TLS13 } from './wire';

export interface Offer {
  version: number;
  suites: readonly number[];
  serverName?: string;
  /** In place of every known curve. */
  curves?: readonly number[];
}

const X25519 = 29;
const CURVES = [
  X25519,
  23,
  24,
  25,
  30,
  26,
  27,
  28,
  22,
  21,
  20,
  14,
  13,
  12,
  11,
  10,
  9,
  8,
  7,
  6,
  ...SMALL_CURVES.keys(),
];
/** The standard finite fields and the hybrid of X25519 and ML-KEM. Before TLS 1.3 they would hide a server's own group. */
const TLS13_GROUPS = [256, 257, 258, 259, 260, 0x11ec];
/** RSA-PSS and EdDSA, then each pair of a hash and RSA, DSA or ECDSA. */
const SIGNATURES = [
  ...[4, 5, 6, 7, 8, 9, 10, 11].map((scheme) => 0x0800 + scheme),
  ...[4, 5, 6, 3, 2].flatMap((hash) => [3, 1, 2].map((key) => (hash << 8) + key)),
];
/** Asks for secure renegotiation in a way that SSL 3.0, which has no extensions, understands too (RFC 5746). */
const RENEGOTIATION_SIGNAL = 0x00ff;
const DEFLATE = 1;

const words = (values: readonly number[]): number[] => values.flatMap((value) => [value >> 8, value & 0xff]);
const vector8 = (bytes: number[]): number[] => [bytes.length, ...bytes];
const vector16 = (bytes: number[]): number[] => [...words([bytes.length]), ...bytes];
const extension = (type: number, bytes: number[]): number[] => [...words([type]), ...vector16(bytes)];
const random = (): number[] => [...randomBytes(32)];

function extensionsOf({ version, serverName, curves = CURVES }: Offer): number[] {
  const modern = version === TLS13;
  return [
    serverName
      ? extension(EXTENSION.serverName, vector16([0, ...vector16([...Buffer.from(serverName)])]))
      : [],
    extension(EXTENSION.extendedMasterSecret, []),
    extension(EXTENSION.groups, vector16(words(modern ? [...curves, ...TLS13_GROUPS] : curves))),
    version >= TLS12 ? extension(EXTENSION.signatures, vector16(words(SIGNATURES))) : [],
    modern ? extension(EXTENSION.versions, vector8(words([TLS13]))) : [],
    // Any 32 bytes are an X25519 key, and the handshake never gets as far as using it.
    modern ? extension(EXTENSION.keyShare, vector16([...words([X25519]), ...vector16(random())])) : [],
    extension(EXTENSION.pointFormats, vector8([0])),
  ].flat();
}

/** A whole record. It can offer what Node's own TLS cannot: SSL 3.0, RC4, export suites, compression. */
export function encodeClientHello(offer: Offer): Uint8Array {
  const modern = offer.version === TLS13;
  const start = [
    ...words([Math.min(offer.version, TLS12)]),
    ...random(),
    ...vector8(modern ? random() : []),
    ...vector16(words([...offer.suites, RENEGOTIATION_SIGNAL])),
    ...vector8(modern ? [0] : [DEFLATE, 0]),
  ];
  const extensions = extensionsOf(offer);
  const length = 4 + start.length + 2 + extensions.length;
  // Some load balancers hang on a hello of 256 to 511 bytes (RFC 7685).
  const padding =
    length >= 256 && length < 512 ? extension(EXTENSION.padding, Array(512 - length).fill(0)) : [];
  const body = offer.version === SSL3 ? start : [...start, ...vector16([...extensions, ...padding])];
  const message = [MESSAGE.clientHello, 0, ...vector16(body)];
  return Uint8Array.from([
    RECORD.handshake,
    ...words([Math.min(offer.version, TLS10)]),
    ...vector16(message),
  ]);
}

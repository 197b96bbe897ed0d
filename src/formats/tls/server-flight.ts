import { ByteReader, FormatError } from '../byte-reader';
import { suiteName } from './cipher-suites';
import { EXTENSION, MESSAGE, RECORD, SMALL_CURVES, TLS13 } from './wire';

export interface ServerHello {
  version: number;
  suite: number;
  compressed: boolean;
  extensions: number[];
}

/** What a server says to a ClientHello before anything is encrypted. */
export interface ServerFlight {
  hello?: ServerHello;
  /** The code of a fatal alert. */
  alert?: number;
  /** As DER, in the order sent. */
  certificates: Uint8Array[];
  /** The size of its finite-field group, or of its curve if that is one of `SMALL_CURVES`. */
  groupBits?: number;
  /** Whether it has no more to say in the clear. */
  finished: boolean;
}

const RECORD_HEADER = 5;
const MESSAGE_HEADER = 4;
const FATAL = 2;
const NAMED_CURVE = 3;

const integer = (reader: ByteReader, size: number): number =>
  reader.take(size).reduce((sum, byte) => sum * 256 + byte, 0);
const vector = (reader: ByteReader, size: number): ByteReader =>
  new ByteReader(reader.take(integer(reader, size)));

function readHello(body: ByteReader): ServerHello {
  let version = integer(body, 2);
  vector(body.skip(32), 1);
  const suite = integer(body, 2);
  const compressed = body.u8() !== 0;
  const extensions: number[] = [];
  const list = body.remaining > 0 ? vector(body, 2) : body;
  while (list.remaining > 0) {
    const [type, data] = [integer(list, 2), vector(list, 2)];
    extensions.push(type);
    if (type === EXTENSION.versions) version = integer(data, 2);
  }
  return { version, suite, compressed, extensions };
}

function readCertificates(body: ByteReader): Uint8Array[] {
  const list = vector(body, 3);
  const certificates = [];
  while (list.remaining > 0) certificates.push(vector(list, 3).bytes);
  return certificates;
}

export function hasFiniteFieldGroup(suite: number): boolean {
  return /^TLS_(DHE_|DH_anon)/.test(suiteName(suite));
}

function readGroupBits(body: ByteReader, suite: number): number | undefined {
  if (hasFiniteFieldGroup(suite)) {
    const prime = vector(body, 2).bytes;
    const start = prime.findIndex(Boolean);
    return start < 0 ? 0 : (prime.length - start) * 8 - (Math.clz32(prime[start] ?? 0) - 24);
  }
  const onCurve = suiteName(suite).startsWith('TLS_ECDH') && body.u8() === NAMED_CURVE;
  return onCurve ? SMALL_CURVES.get(integer(body, 2)) : undefined;
}

export function startsLikeTls([type, major = 3]: Uint8Array): boolean {
  return (type === RECORD.handshake || type === RECORD.alert) && major === 3;
}

/** Takes the pieces whose header, which ends in their length, and body have both arrived. */
function* whole(
  reader: ByteReader,
  header: number,
  size: number,
): Generator<[type: number, body: ByteReader]> {
  while (reader.remaining >= header) {
    const type = reader.u8();
    const length = integer(reader.skip(header - 1 - size), size);
    if (reader.remaining < length) return;
    yield [type, new ByteReader(reader.take(length))];
  }
}

/** Reads as much as has arrived. A message may span records, and a record may hold several. */
export function readServerFlight(bytes: Uint8Array): ServerFlight {
  if (bytes.length > 0 && !startsLikeTls(bytes)) throw new FormatError('it is not TLS');
  const flight: ServerFlight = { certificates: [], finished: false };
  const fragments: Uint8Array[] = [];
  for (const [type, body] of whole(new ByteReader(bytes), RECORD_HEADER, 2)) {
    if (type === RECORD.handshake) fragments.push(body.bytes);
    // A warning, such as that the name is unknown, does not end the handshake.
    else if (type === RECORD.alert && body.u8() !== FATAL) continue;
    else {
      if (type === RECORD.alert) flight.alert = body.u8();
      flight.finished = true;
      break;
    }
  }
  for (const [type, body] of whole(new ByteReader(Buffer.concat(fragments)), MESSAGE_HEADER, 3)) {
    if (!flight.hello && type !== MESSAGE.serverHello)
      throw new FormatError('it does not start with a hello');
    if (!flight.hello) flight.hello = readHello(body);
    else if (type === MESSAGE.certificate) flight.certificates = readCertificates(body);
    else if (type === MESSAGE.keyExchange) flight.groupBits = readGroupBits(body, flight.hello.suite);
    if (type === MESSAGE.helloDone || flight.hello.version === TLS13) return { ...flight, finished: true };
  }
  return flight;
}

/** What a server would agree to in TLS 1.2 that Node's TLS library no longer can. */
export interface Imitation {
  suites: number[];
  compression?: boolean;
  secureRenegotiation?: boolean;
  /** The size of the group that it names for a DHE suite. */
  groupBits?: number;
}

const word = (value: number): number[] => [value >> 8, value & 0xff];
const sized = (bytes: number[]): number[] => [...word(bytes.length), ...bytes];
const message = (type: number, body: number[]): number[] => [type, 0, ...sized(body)];
const HANDSHAKE_FAILURE = [21, 3, 3, ...sized([2, 40])];
const SESSION_ID_AT = 43;

/** The first flight in reply to a ClientHello that stops at TLS 1.2. Undefined for any other, which real TLS can serve. */
export function imitate(hello: Buffer, imitation: Imitation): Uint8Array | undefined {
  const { suites, compression = false, secureRenegotiation = true, groupBits } = imitation;
  if (hello.length <= SESSION_ID_AT || hello[0] !== 22 || hello.readUInt16BE(9) !== 0x0303) return undefined;
  const suitesAt = SESSION_ID_AT + 3 + hello.readUInt8(SESSION_ID_AT);
  const methodsAt = suitesAt + hello.readUInt16BE(suitesAt - 2);
  const offered: number[] = [];
  for (let at = suitesAt; at < methodsAt; at += 2) offered.push(hello.readUInt16BE(at));
  if (offered.some((suite) => suite >> 8 === 0x13)) return undefined;
  const suite = suites.find((one) => offered.includes(one));
  if (suite === undefined) return Uint8Array.from(HANDSHAKE_FAILURE);

  const methods = hello.subarray(methodsAt + 1, methodsAt + 1 + hello.readUInt8(methodsAt));
  const extendedMasterSecret = [0, 23, 0, 0];
  const extensions = [...extendedMasterSecret, ...(secureRenegotiation ? [0xff, 1, ...sized([0])] : [])];
  const deflate = Number(compression && methods.includes(1));
  const flight = [
    ...message(2, [3, 3, ...Buffer.alloc(32, 7), 0, ...word(suite), deflate, ...sized(extensions)]),
    ...(groupBits ? message(12, [...sized([...Buffer.alloc(groupBits / 8, 0xff)]), ...sized([2])]) : []),
    ...message(14, []),
  ];
  return Uint8Array.from([22, 3, 3, ...sized(flight)]);
}

import { decode, encode, RECURSION_DESIRED, type Answer, type RecordType } from 'dns-packet';
import { Refusal } from '@/domain/errors';

export interface DnsReply {
  /** NOERROR, NXDOMAIN, SERVFAIL, REFUSED and so on. */
  rcode: string;
  answers: Answer[];
  authorities: Answer[];
}

const HEADER_BYTES = 12;
const ASKABLE = /^(?=.{0,253}$)(?:[!-\-/-~]{1,63}(?:\.[!-\-/-~]{1,63})*)$/;
const DOT = 0x2e;
const PLAIN_RCODES: Record<number, string | undefined> = { 0: 'NOERROR', 3: 'NXDOMAIN' };
/** A pointer to the question's name, type A, class IN. */
const A_RECORD_HEAD = 0xc00c_0001_0001;
const A_RECORD_BYTES = 16;

/** A query for the root, of each type that has been asked for. */
const templates = new Map<RecordType, Buffer>();

/** `name` is in lower case with no last dot, or is `.`. The id is left for the sender to set. */
export function encodeQuery(name: string, type: RecordType): Buffer {
  let template = templates.get(type);
  if (!template)
    templates.set(type, (template = encode({ flags: RECURSION_DESIRED, questions: [{ name: '.', type }] })));
  if (name === '.') return Buffer.from(template);
  if (!ASKABLE.test(name)) throw new Refusal(`"${name}" is not a name that DNS can hold.`);
  const query = Buffer.allocUnsafe(template.length + name.length + 1);
  for (let at = 0; at < template.length; at++)
    query[at < HEADER_BYTES ? at : at + name.length + 1] = template[at] ?? 0;
  // Backwards, so that each label's length is known when the dot before it is reached.
  for (let at = name.length - 1, length = 0; at >= -1; at--) {
    const code = at < 0 ? DOT : name.charCodeAt(at);
    query[HEADER_BYTES + 1 + at] = code === DOT ? length : code;
    length = code === DOT ? 0 : length + 1;
  }
  return query;
}

/** Whether a message is a reply with the query's id and question (RFC 5452, section 9.1). */
export function repliesTo(message: Buffer, query: Buffer): boolean {
  if (message.length < query.length || message.readUInt16BE(0) !== query.readUInt16BE(0)) return false;
  if (!(message.readUInt8(2) & 0x80) || message.readUInt16BE(4) !== 1) return false;
  for (let at = HEADER_BYTES; at < query.length; at++) {
    const byte = message[at] ?? 0;
    // A server may change the letter case of the name, which ends 4 bytes before the query does.
    const isCapital = byte >= 0x41 && byte <= 0x5a && at < query.length - 4;
    if ((isCapital ? byte | 0x20 : byte) !== query[at]) return false;
  }
  return true;
}

export function isTruncated(message: Buffer): boolean {
  return (message.readUInt8(2) & 0x02) !== 0;
}

/** Undefined unless every answer is an IPv4 address of the name that was asked about. */
function plainAddresses(message: Buffer, name: string, start: number): Answer[] | undefined {
  const answers: Answer[] = [];
  for (let at = start, left = message.readUInt16BE(6); left > 0; left--, at += A_RECORD_BYTES) {
    if (at + A_RECORD_BYTES > message.length || message.readUIntBE(at, 6) !== A_RECORD_HEAD) return undefined;
    if (message.readUInt16BE(at + 10) !== 4) return undefined;
    const data = `${message[at + 12]}.${message[at + 13]}.${message[at + 14]}.${message[at + 15]}`;
    answers.push({ name, type: 'A', ttl: message.readUInt32BE(at + 6), class: 'IN', flush: false, data });
  }
  return answers;
}

/** Nearly all replies to a word list are of this kind, and decoding them whole would take most of a run. */
class PlainReply implements DnsReply {
  readonly #message: Buffer;

  constructor(
    readonly rcode: string,
    readonly answers: Answer[],
    message: Buffer,
  ) {
    this.#message = message;
  }

  get authorities(): Answer[] {
    try {
      return decode(this.#message).authorities ?? [];
    } catch {
      return [];
    }
  }
}

/** `message` replies to `query`, which asked about `name`. Throws if its answers are damaged. */
export function decodeReply(message: Buffer, query: Buffer, name: string): DnsReply {
  const plainRcode = PLAIN_RCODES[message.readUInt8(3) & 0x0f];
  const plain = plainRcode && plainAddresses(message, name, query.length);
  if (plain) return new PlainReply(plainRcode, plain, message);
  const { rcode, answers, authorities } = decode(message) as unknown as DnsReply;
  return { rcode, answers, authorities };
}

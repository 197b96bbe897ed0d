import { decode, encode, RECURSION_DESIRED, type Answer, type RecordType } from 'dns-packet';
import { Refusal } from '@/domain/errors';

export interface DnsReply {
  /** NOERROR, NXDOMAIN, SERVFAIL, REFUSED and so on. */
  rcode: string;
  answers: Answer[];
  authorities: Answer[];
}

const HEADER_BYTES = 12;
const ASKABLE = /^(?:\.|(?=.{1,253}\.?$)(?:[!-\-/-~]{1,63}\.)*[!-\-/-~]{1,63}\.?)$/;

/** The id is left for the sender to set. */
export function encodeQuery(name: string, type: RecordType): Buffer {
  if (!ASKABLE.test(name)) throw new Refusal(`"${name}" is not a name that DNS can hold.`);
  return encode({ flags: RECURSION_DESIRED, questions: [{ name: name.toLowerCase(), type }] });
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

/** Throws on a damaged message. */
export function decodeReply(message: Buffer): DnsReply {
  const { rcode, answers, authorities } = decode(message) as unknown as DnsReply;
  return { rcode, answers, authorities };
}

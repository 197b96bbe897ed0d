// Small parts of binary protocols, on the Latin-1 text of a conversation.
import { describeEndpoint, type Endpoint } from '@/net/dial';
import { NetworkFailure } from '@/net/failures';

const MAX_QUOTED = 200;

export const LINE = /\n/;
/** The last line of a reply in FTP and SMTP. */
export const CODED_REPLY = /^\d{3}( .*)?\r?\n/m;

export const bytesOf = (text: string): Buffer => Buffer.from(text, 'latin1');
export const hex = (digits: string): string =>
  Buffer.from(digits.replaceAll(' ', ''), 'hex').toString('latin1');

export function int32(value: number, order: 'BE' | 'LE' = 'BE'): string {
  const bytes = Buffer.alloc(4);
  bytes[`writeInt32${order}`](value);
  return bytes.toString('latin1');
}

export function int32At(text: string, at: number, order: 'BE' | 'LE' = 'BE'): number | undefined {
  return text.length < at + 4 ? undefined : bytesOf(text.slice(at, at + 4))[`readInt32${order}`]();
}

/** Frames a message that starts with the length of its remainder. */
export function lengthPrefixed(received: string): number | undefined {
  const length = int32At(received, 0);
  return length === undefined ? undefined : 4 + Math.max(length, 0);
}

/** The start of a reply as one printable line. */
export function quote(reply: string): string {
  return reply
    .slice(0, MAX_QUOTED)
    .replace(/[^ -~]+/g, ' ')
    .trim();
}

/** For an answer that is neither yes nor no, such as "too busy". It must not count as a pass. */
export function unclear(peer: Endpoint, reply: string): never {
  throw new NetworkFailure(
    `${describeEndpoint(peer)} gave an answer that settles nothing: "${quote(reply)}".`,
  );
}

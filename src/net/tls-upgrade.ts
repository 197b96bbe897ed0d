import type { Socket } from 'node:net';
import { NetworkFailure } from './failures';
import { readUntil } from './read-until';

/** Waits for the line that ends a reply, and says whether it is a yes. */
interface Step {
  send?: string | Uint8Array;
  ends: RegExp;
  yes: RegExp;
  /** The replies that mean "no TLS here". Any other, such as "too busy", leaves it unknown. */
  no?: RegExp;
}

/** In SMTP and FTP, every line of a reply but the last has a hyphen after the code. */
const CODED = /^\d{3}( .*)?\r?\n/m;
const LINE = /\n/;
const SSL_REQUEST = Uint8Array.from([0, 0, 0, 8, 0x04, 0xd2, 0x16, 0x2f]);

/** RFC 3207, RFC 2595, RFC 4217, and PostgreSQL's "SSL Session Encryption". */
const DIALOGUES = new Map<string, Step[]>(
  Object.entries({
    smtp: [
      { ends: CODED, yes: /^220\b/m },
      { send: 'EHLO glacis.invalid\r\n', ends: CODED, yes: /^250[ -]STARTTLS\b/im, no: /^(250|50[02])\b/m },
      { send: 'STARTTLS\r\n', ends: CODED, yes: /^220\b/m, no: /^5/ },
    ],
    imap: [
      { ends: LINE, yes: /^\* (OK|PREAUTH)/i },
      { send: 'a STARTTLS\r\n', ends: /^a .*\r?\n/m, yes: /^a OK/im, no: /^a (NO|BAD)/im },
    ],
    pop3: [
      { ends: LINE, yes: /^\+OK/ },
      { send: 'STLS\r\n', ends: LINE, yes: /^\+OK/, no: /^-ERR/ },
    ],
    ftp: [
      { ends: CODED, yes: /^220\b/m },
      { send: 'AUTH TLS\r\n', ends: CODED, yes: /^234\b/m, no: /^5/ },
    ],
    postgresql: [{ send: SSL_REQUEST, ends: /./s, yes: /^S$/, no: /^N/ }],
  }),
);

export function startsInClear(protocol: string): boolean {
  return DIALOGUES.has(protocol);
}

/** Brings a fresh connection to where the TLS handshake starts. False if the service says that it has no TLS. */
export async function requestTls(socket: Socket, protocol: string, timeoutMs: number): Promise<boolean> {
  for (const { send, ends, yes, no } of DIALOGUES.get(protocol) ?? []) {
    if (send) socket.write(send);
    const reply = await readUntil(socket, timeoutMs, (bytes) => {
      const text = bytes.toString('latin1');
      return ends.test(text) ? text : undefined;
    });
    if (yes.test(reply)) continue;
    if (no?.test(reply)) return false;
    const line = reply.replace(/[^ -~].*/s, '').slice(0, 80);
    throw new NetworkFailure(`it answered "${line}" before TLS could start`);
  }
  return true;
}

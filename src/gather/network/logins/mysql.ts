// The connection phase of the MySQL client protocol, which MariaDB shares.
import { converse } from '@/net/conversation';
import { int32, int32At, quote, unclear } from '../wire';
import type { LoginProbe } from './probe';

const CLIENT_SSL = 0x800;
/** Long password, protocol 4.1, secure connection and plug-in authentication. */
const CAPABILITIES = 0x1 | 0x200 | 0x8000 | 0x80000;
const [OK, MORE_DATA, SWITCH_METHOD, ERROR] = [0x00, 0x01, 0xfe, 0xff];
/** Access denied, host not allowed, no password, and account locked in MySQL and in MariaDB. */
const REFUSALS = [1045, 1130, 1698, 3118, 4151];
const MAX_ROUNDS = 3;

function packetLength(received: string): number | undefined {
  const header = int32At(received, 0, 'LE');
  return header === undefined ? undefined : 4 + (header & 0xffffff);
}

const packet = (sequence: number, body: string): string => int32(body.length | (sequence << 24), 'LE') + body;
const uint16At = (text: string, at: number): number => text.charCodeAt(at) | (text.charCodeAt(at + 1) << 8);

export const probeMysql: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    const asked = 'A session for the user root, with no password';
    let reply = await talk.ask('', packetLength);
    if (reply.charCodeAt(4) !== ERROR) {
      // After the version come a connection id, eight bytes of challenge and a filler.
      const ssl = peer.tls ? 0 : uint16At(reply, reply.indexOf('\0', 5) + 14) & CLIENT_SSL;
      const head = `${int32(CAPABILITIES | ssl, 'LE')}${int32(1 << 24, 'LE')}\x21`.padEnd(32, '\0');
      if (ssl) {
        talk.send(packet(1, head));
        await talk.startTls();
      }
      reply = await talk.ask(packet(ssl ? 2 : 1, `${head}root\0\0mysql_native_password\0`), packetLength);
    }
    for (
      let round = 0;
      round < MAX_ROUNDS && [SWITCH_METHOD, MORE_DATA].includes(reply.charCodeAt(4));
      round++
    ) {
      const empty = reply.charCodeAt(4) === SWITCH_METHOD ? packet(reply.charCodeAt(3) + 1, '') : '';
      reply = await talk.ask(empty, packetLength);
    }
    if (reply.charCodeAt(4) === OK) {
      talk.send(packet(0, '\x01'));
      return { accepted: true, asked, answered: 'OK' };
    }
    if (reply.charCodeAt(4) !== ERROR || !REFUSALS.includes(uint16At(reply, 5))) unclear(peer, reply);
    return { accepted: false, asked, answered: quote(reply.slice(7)) };
  });

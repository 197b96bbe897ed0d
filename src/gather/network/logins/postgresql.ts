// https://www.postgresql.org/docs/current/protocol-message-formats.html
import { converse } from '@/net/conversation';
import { int32, int32At, lengthPrefixed, unclear } from '../wire';
import type { LoginProbe } from './probe';

export const SSL_REQUEST = int32(8) + int32(80877103);

const PARAMETERS = `${int32(3 << 16)}user\0postgres\0database\0postgres\0application_name\0Glacis\0\0`;
const STARTUP = int32(PARAMETERS.length + 4) + PARAMETERS;
const TERMINATE = `X${int32(4)}`;
/** The class of errors for a client that pg_hba.conf turns away. */
const NOT_AUTHORISED = /\0C28...\0/;

/** A type, then a length that counts itself. */
function message(received: string): number | undefined {
  const end = lengthPrefixed(received.slice(1));
  return end && Math.max(end - 3, 5);
}

export const probePostgresql: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    if (!peer.tls && (await talk.ask(SSL_REQUEST, () => 1)) === 'S') await talk.startTls();
    const asked = 'A session for the user postgres, with no password';
    const reply = await talk.ask(STARTUP, message);
    if (!reply.startsWith('R') && !NOT_AUTHORISED.test(reply)) unclear(peer, reply);
    if (!reply.startsWith('R') || int32At(reply, 5) !== 0)
      return { accepted: false, asked, answered: 'A login is required.' };
    // Trust is granted before the role is looked up, so what follows may be an error.
    const settings = await talk.listen(/server_version\0[^\0]*\0/);
    talk.send(TERMINATE);
    const [, build, version] = /server_version\0(([\d.]{1,20})[ -~]{0,100})/.exec(settings) ?? [];
    return { accepted: true, asked, answered: 'AuthenticationOk', version, build };
  });

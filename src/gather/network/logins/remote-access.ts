import { converse, type Peer } from '@/net/conversation';
import { NetworkFailure } from '@/net/failures';
import { CODED_REPLY, LINE, quote, unclear } from '../wire';
import type { LoginProbe } from './probe';

const VNC_NONE = 1;
const RSYNC_VERSION = '@RSYNCD: 30.0\n';
const RSYNC_VERDICT = /^@(RSYNCD: (OK|AUTHREQD|EXIT)|ERROR).*\n/m;
const MAX_RSYNC_MODULES = 20;

/** RFC 6143, 7.1.2. It hangs up before choosing a security type, so no screen is ever sent. */
export const probeVnc: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    const isOld = (await talk.ask('', LINE)) < 'RFB 003.007';
    const reply = isOld
      ? await talk.ask('RFB 003.003\n', () => 4)
      : await talk.ask('RFB 003.007\n', (received) => (received ? 1 + received.charCodeAt(0) : undefined));
    const types = [...reply.slice(1)].map((type) => type.charCodeAt(0)).filter(Boolean);
    if (types.length === 0) unclear(peer, await talk.listen(/[ -~]{4,}/));
    return {
      accepted: types.includes(VNC_NONE),
      asked: 'The security types on offer',
      answered: types.map((type) => (type === VNC_NONE ? '1 (None)' : type)).join(', '),
    };
  });

function askRsync(peer: Peer, line: string): Promise<string> {
  return converse(peer, async (talk) => {
    await talk.ask('', LINE);
    return talk.ask(`${RSYNC_VERSION}${line}\n`, RSYNC_VERDICT);
  });
}

/** It hangs up once a module is granted, before any file is listed. */
export const probeRsync: LoginProbe = async (peer) => {
  const listing = await askRsync(peer, '#list');
  if (listing.includes('@ERROR')) unclear(peer, listing);
  const modules = [...listing.matchAll(/^([!-~][ -~]{0,100})\t/gm)].map(([, name = '']) => name.trim());
  for (const name of modules.slice(0, MAX_RSYNC_MODULES)) {
    const [verdict = ''] = RSYNC_VERDICT.exec(await askRsync(peer, name)) ?? [];
    if (verdict.startsWith('@RSYNCD: OK'))
      return { accepted: true, asked: `The module ${name}`, answered: quote(verdict) };
    if (!/AUTHREQD|access denied|Unknown module/.test(verdict)) unclear(peer, verdict);
  }
  if (modules.length > MAX_RSYNC_MODULES)
    throw new NetworkFailure(`Only ${MAX_RSYNC_MODULES} modules of an rsync server are tried.`);
  return { accepted: false, asked: 'Each listed module', answered: 'None is granted without a login.' };
};

/** RFC 1635: the anonymous account takes any mail address in place of a password. */
export const probeFtp: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    await talk.ask('', CODED_REPLY);
    let reply = await talk.ask('USER anonymous\r\n', CODED_REPLY);
    if (reply.startsWith('5') && !peer.tls) {
      talk.send('AUTH TLS\r\n');
      if ((await talk.listen(CODED_REPLY)).startsWith('234')) {
        await talk.startTls();
        reply = await talk.ask('USER anonymous\r\n', CODED_REPLY);
      }
    }
    if (reply.startsWith('331')) reply = await talk.ask('PASS scan@glacis.invalid\r\n', CODED_REPLY);
    talk.send('QUIT\r\n');
    if (!/^(230|5)/.test(reply)) unclear(peer, reply);
    return { accepted: reply.startsWith('230'), asked: 'USER anonymous', answered: quote(reply) };
  });

import { converse } from '@/net/conversation';
import { LINE, quote, unclear } from '../wire';
import type { LoginProbe } from './probe';

const REDIS_REFUSAL = /^-(NOAUTH|DENIED|NOPERM|ERR operation not permitted)/;

export const probeRedis: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    const pong = await talk.ask('PING\r\n', LINE);
    if (REDIS_REFUSAL.test(pong)) return { accepted: false, asked: 'PING', answered: quote(pong) };
    if (!pong.startsWith('+PONG')) unclear(peer, pong);
    const info = await talk.ask('INFO server\r\n', /^-.*\r\n|redis_version:.*\r\n/);
    const version = /redis_version:([\d.]{1,20})/.exec(info)?.[1];
    if (version)
      return { accepted: true, asked: 'INFO server', answered: `redis_version:${version}`, version };
    // A default user that may only ping is how health checks are let in. A renamed INFO protects nothing.
    return { accepted: !REDIS_REFUSAL.test(info), asked: 'PING', answered: quote(pong) };
  });

export const probeMemcached: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    const reply = await talk.ask('stats\r\n', LINE);
    if (!/^(STAT |CLIENT_ERROR unauthenticated)/.test(reply)) unclear(peer, reply);
    return { accepted: reply.startsWith('STAT '), asked: 'stats', answered: quote(reply) };
  });

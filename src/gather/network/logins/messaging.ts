import { converse } from '@/net/conversation';
import { int32, int32At, lengthPrefixed, unclear } from '../wire';
import type { LoginProbe } from './probe';

/** Identifier rejected, bad user name or password, and not authorised (MQTT 3.1.1, 3.2.2.3). */
const MQTT_REFUSALS = [2, 4, 5];
const MQTT_DISCONNECT = '\xe0\0';

/** A clean session with no user name. */
export function mqttConnect(level: number): string {
  return `\x10\x16\0\x04MQTT${String.fromCharCode(level)}\x02\0\x0a\0\x0aGlacisScan`;
}

export const probeMqtt: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    const reply = await talk.ask(mqttConnect(4), () => 4);
    const code = reply.charCodeAt(3);
    if (!reply.startsWith(' ') || (code !== 0 && !MQTT_REFUSALS.includes(code)))
      unclear(peer, `CONNACK ${code}`);
    talk.send(MQTT_DISCONNECT);
    return { accepted: code === 0, asked: 'CONNECT, with no user name', answered: `CONNACK ${code}` };
  });

const [GET_DATA, CLOSE_SESSION] = [4, -11];
/** NoAuth, AuthFailed and SessionClosedRequireAuthScheme. */
const ZOOKEEPER_REFUSALS = [-102, -115, -124];

const framed = (body: string): string => int32(body.length) + body;

/** ZooKeeper answers `srvr` to anyone however it is set up, so only a session shows whether a login is needed. */
export const probeZookeeper: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    const zeros = (count: number): string => '\0'.repeat(count);
    await talk.ask(framed(`${zeros(12)}${int32(4000)}${zeros(8)}${framed(zeros(16))}\0`), lengthPrefixed);
    const reply = await talk.ask(framed(`${int32(1)}${int32(GET_DATA)}${framed('/')}\0`), lengthPrefixed);
    talk.send(framed(int32(2) + int32(CLOSE_SESSION)));
    const error = int32At(reply, 16) ?? NaN;
    if (error !== 0 && !ZOOKEEPER_REFUSALS.includes(error)) unclear(peer, `error ${error}`);
    return {
      accepted: error === 0,
      asked: 'getData on the root node',
      answered: error ? `Error ${error}` : 'OK',
    };
  });

// https://www.mongodb.com/docs/v8.0/reference/mongodb-wire-protocol/
import { deserialize, serialize, type Document } from 'bson';
import { converse, type Conversation } from '@/net/conversation';
import { bytesOf, int32, int32At, quote, unclear } from '../wire';
import type { LoginProbe } from './probe';

const [OP_REPLY, OP_QUERY, OP_MSG] = [1, 2004, 2013];
const FIRST_WIRE_VERSION_WITH_OP_MSG = 6;
const UNAUTHORIZED = 13;

const le = (value: number): string => int32(value, 'LE');
const bson = (document: Document): string => Buffer.from(serialize(document)).toString('latin1');
const message = (opCode: number, body: string): string =>
  le(body.length + 16) + le(1) + le(0) + le(opCode) + body;
const legacy = (command: Document): string =>
  message(OP_QUERY, `${le(0)}admin.$cmd\0${le(0)}${le(-1)}${bson(command)}`);
const modern = (command: Document): string =>
  message(OP_MSG, `${le(0)}\0${bson({ ...command, $db: 'admin' })}`);

/** The one command that every version takes in the old form. */
export const IS_MASTER = legacy({ isMaster: 1 });

async function run(talk: Conversation, command: string): Promise<Document> {
  const reply = await talk.ask(command, (received) => int32At(received, 0, 'LE'));
  const start = int32At(reply, 12, 'LE') === OP_REPLY ? 36 : 21;
  return deserialize(bytesOf(reply.slice(start)), { allowObjectSmallerThanBufferSize: true });
}

export const probeMongodb: LoginProbe = (peer) =>
  converse(peer, async (talk) => {
    const { maxWireVersion } = await run(talk, IS_MASTER);
    const form = Number(maxWireVersion) >= FIRST_WIRE_VERSION_WITH_OP_MSG ? modern : legacy;
    const { version } = await run(talk, form({ buildInfo: 1 }));
    // The filter matches no database, so the answer holds the permission and no name.
    const { ok, code, errmsg } = await run(
      talk,
      form({ listDatabases: 1, nameOnly: true, filter: { name: '' } }),
    );
    if (ok !== 1 && code !== UNAUTHORIZED) unclear(peer, String(errmsg));
    return {
      accepted: ok === 1,
      asked: 'listDatabases, with a filter that matches none',
      answered: ok === 1 ? 'ok: 1' : quote(String(errmsg)),
      version: typeof version === 'string' ? quote(version) : undefined,
    };
  });

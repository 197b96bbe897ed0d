import { serialize, type Document } from 'bson';
import { byStart, framed, int32, type Twin } from './script';

const redis: Twin = (flawed) => {
  const info = '# Server\r\nredis_version:8.0.2\r\n';
  const refusal = '-NOAUTH Authentication required.\r\n';
  return {
    reply: byStart({
      PING: flawed ? '+PONG\r\n' : refusal,
      INFO: flawed ? `$${info.length}\r\n${info}\r\n` : refusal,
    }),
  };
};

const memcached: Twin = (flawed) => {
  const refusal = 'CLIENT_ERROR unauthenticated\r\n';
  return {
    reply: byStart({
      version: flawed ? 'VERSION 1.6.38\r\n' : refusal,
      stats: flawed ? 'STAT pid 1\r\nEND\r\n' : refusal,
    }),
  };
};

const postgresql: Twin = (flawed) => {
  const message = (type: string, body: string): string => type + int32(body.length + 4) + body;
  const trusted = message('R', int32(0)) + message('S', 'server_version\x0017.5\0') + message('Z', 'I');
  const challenge = message('R', `${int32(10)}SCRAM-SHA-256\0\0`);
  return {
    reply(request) {
      if (request === int32(8) + int32(80877103)) return 'N';
      return request.startsWith(int32(3 << 16), 4) ? (flawed ? trusted : challenge) : undefined;
    },
  };
};

const mysql: Twin = (flawed) => {
  const packet = (sequence: number, body: string): string =>
    int32(body.length | (sequence << 24), 'LE') + body;
  const capabilities = `\x01\x82\x21\x02\0\x08\0\x15${'\0'.repeat(10)}`;
  const verdict = flawed ? '\0\0\0\x02\0\0\0' : "\xff\x15\x04#28000Access denied for user 'root'";
  return {
    greeting: packet(0, `\n8.4.5\0\x01\0\0\0practice\0${capabilities}practice1234\0mysql_native_password\0`),
    reply: (_, turn) => (turn === 0 ? packet(2, verdict) : undefined),
  };
};

const mongodb: Twin = (flawed) => {
  const le = (value: number): string => int32(value, 'LE');
  const message = (opCode: number, head: string, document: Document): string => {
    const body = head + Buffer.from(serialize(document)).toString('latin1');
    return le(body.length + 16) + le(1) + le(1) + le(opCode) + body;
  };
  const modern = (document: Document): string => message(2013, '\0'.repeat(5), document);
  const refusal = { ok: 0, code: 13, errmsg: 'Command listDatabases requires authentication' };
  return {
    reply(request) {
      if (request.includes('isMaster'))
        return message(1, '\0'.repeat(16) + le(1), { ismaster: true, maxWireVersion: 25, ok: 1 });
      if (request.includes('buildInfo')) return modern({ version: '8.0.10', ok: 1 });
      return request.includes('listDatabases')
        ? modern(flawed ? { databases: [], ok: 1 } : refusal)
        : undefined;
    },
  };
};

const zookeeper: Twin = (flawed) => ({
  reply(request, turn) {
    if (request === 'srvr') return 'Zookeeper version: 3.9.3-practice\nMode: standalone\n';
    if (turn === 0 && request.startsWith(int32(45)))
      return framed(`${int32(0)}${int32(4000)}practice${framed('\0'.repeat(16))}\0`);
    return turn === 1 ? framed(int32(1) + '\0'.repeat(8) + int32(flawed ? 0 : -124)) : undefined;
  },
});

const mqtt: Twin = (flawed) => ({
  reply(request) {
    if (!request.startsWith('\0\x04MQTT', 2)) return undefined;
    return ` \x02\0${request[8] !== '\x04' ? '\x01' : flawed ? '\0' : '\x05'}`;
  },
});

export const DATA_STORES = { redis, memcached, postgresql, mysql, mongodb, zookeeper, mqtt };

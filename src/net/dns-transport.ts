// Carries encoded queries to one server and back: many at once over UDP, or one over TCP.
import { randomInt } from 'node:crypto';
import { createSocket, type Socket } from 'node:dgram';
import { connect, isIP } from 'node:net';
import type { DnsServer } from './dns-server';
import { repliesTo } from './dns-wire';

/** Half of the 16-bit ids, so that a free one is quickly found. */
const MAX_OPEN_QUERIES = 32_768;
export const CLOSED = 'the client was closed';

interface Channel {
  ask(query: Buffer, timeoutMs: number): Promise<Buffer>;
  close(): void;
}

interface OpenQuery {
  query: Buffer;
  deadline: number;
  resolve(reply: Buffer): void;
  reject(error: Error): void;
}

const timedOut = (): Error => new DOMException('Timed out', 'TimeoutError');

/** The socket is connected, so the system drops what other senders write and reports a closed port. */
export function openChannel({ address, port }: DnsServer): Channel {
  const open = new Map<number, OpenQuery>();
  /** One timer, for the earliest deadline, costs less than one for each query. */
  let alarm: { time: number; timer: NodeJS.Timeout } | undefined;
  let socket: Socket | undefined;
  let isConnected = false;
  let hasReplied = false;

  // Going back and forth between the kernel and the callers for each packet takes twice as long as runs of each.
  const inbox: Buffer[] = [];
  const outbox: Buffer[] = [];

  function setAlarm(time: number): void {
    clearTimeout(alarm?.timer);
    alarm = time < Infinity ? { time, timer: setTimeout(expire, time - performance.now()) } : undefined;
  }

  function expire(): void {
    const now = performance.now();
    let next = Infinity;
    for (const [id, { deadline, reject }] of open) {
      if (deadline > now) next = Math.min(next, deadline);
      else if (open.delete(id)) reject(timedOut());
    }
    setAlarm(next);
  }

  function readInbox(): void {
    hasReplied = true;
    for (const message of inbox.splice(0)) {
      const id = message.length < 2 ? -1 : message.readUInt16BE(0);
      const waiting = open.get(id);
      if (!waiting || !repliesTo(message, waiting.query)) continue;
      open.delete(id);
      waiting.resolve(message);
    }
    if (open.size === 0) setAlarm(Infinity);
  }

  function sendOutbox(): void {
    const sender = socket;
    // A closed port may be reported to the next send. Listening for that costs time, so it ends with the first reply.
    const onSent = hasReplied
      ? undefined
      : (error: Error | null) => error && socket === sender && close(error);
    if (isConnected) for (const query of outbox.splice(0)) sender?.send(query, onSent);
  }

  function close(error: Error): void {
    outbox.length = 0;
    socket?.close();
    socket = undefined;
    isConnected = false;
    for (const { reject } of open.values()) reject(error);
    open.clear();
    setAlarm(Infinity);
  }

  function start(): Socket {
    const fresh = createSocket(isIP(address) === 6 ? 'udp6' : 'udp4').unref();
    fresh.on('error', (error) => socket === fresh && close(error));
    fresh.on('message', (message) => {
      if (inbox.push(message) === 1) setImmediate(readInbox);
    });
    fresh.once('connect', () => {
      isConnected = true;
      sendOutbox();
    });
    fresh.connect(port, address);
    return fresh;
  }

  return {
    close: () => close(new Error(CLOSED)),
    ask: (query, timeoutMs) =>
      new Promise((resolve, reject) => {
        if (open.size >= MAX_OPEN_QUERIES) throw new Error('too many queries are open');
        let id = randomInt(65_536);
        while (open.has(id)) id = randomInt(65_536);
        query.writeUInt16BE(id, 0);
        const deadline = performance.now() + timeoutMs;
        open.set(id, { query, deadline, resolve, reject });
        if (!alarm || deadline < alarm.time) setAlarm(deadline);
        socket ??= start();
        if (outbox.push(query) === 1) setImmediate(sendOutbox);
      }),
  };
}

export async function askOverTcp(
  { address, port }: DnsServer,
  query: Buffer,
  timeoutMs: number,
): Promise<Buffer> {
  const socket = connect({ host: address, port });
  const timer = setTimeout(() => socket.destroy(timedOut()), timeoutMs);
  socket.write(Buffer.concat([Buffer.of(query.length >> 8, query.length & 0xff), query]));
  let received = Buffer.alloc(0);
  try {
    for await (const chunk of socket as AsyncIterable<Buffer>) {
      received = Buffer.concat([received, chunk]);
      if (received.length < 2 || received.length < 2 + received.readUInt16BE(0)) continue;
      const message = received.subarray(2, 2 + received.readUInt16BE(0));
      if (repliesTo(message, query)) return message;
      break;
    }
    throw new Error('its reply over TCP did not fit the question');
  } finally {
    clearTimeout(timer);
  }
}

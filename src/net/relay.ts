// The half of a proxy that reads requests and writes answers. It opens no connection: its keeper does.
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { HttpHeader } from '@/domain/evidence';

const MAX_REQUEST_BYTES = 1024 ** 2;
export const TLS_HANDSHAKE = 0x16;
/** They describe one connection, or a body as it was before it was decompressed. */
const NOT_PASSED_ON =
  /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|host|expect|(accept|content)-encoding|content-length|alt-svc|nel|report-to|strict-transport-security)$/;

export interface GateRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body?: Uint8Array;
}

/** Each throws to refuse. */
export interface GateKeeper {
  request(request: GateRequest): Promise<{ status: number; headers: HttpHeader[]; bytes: Uint8Array }>;
  upgrade(request: GateRequest): Promise<{ headers: HttpHeader[]; socket: Duplex }>;
}

export interface Relay {
  answer(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** Reads requests from what arrives inside a tunnel. */
  serve(socket: Duplex): void;
  /** Has the socket closed with the relay. */
  hold(socket: Duplex): void;
  close(): void;
}

function requestOf({ url = '', method = 'GET', headers, socket }: IncomingMessage): GateRequest {
  const tunnelled = `${'encrypted' in socket ? 'https' : 'http'}://${headers.host}${url}`;
  const kept = Object.entries(headers).filter(([name]) => !NOT_PASSED_ON.test(name));
  return {
    url: new URL(url.startsWith('/') ? tunnelled : url).href,
    method,
    headers: Object.fromEntries(kept.map(([name, value]) => [name, String(value)])),
  };
}

async function readBody(request: IncomingMessage): Promise<Uint8Array | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_REQUEST_BYTES) throw new RangeError('The request is too large.');
    chunks.push(chunk);
  }
  return size > 0 ? Buffer.concat(chunks) : undefined;
}

/** `refusal` is the body of the answer to what the keeper refuses. */
export function createRelay(keeper: GateKeeper, refusal: string): Relay {
  const sockets = new Set<Duplex>();

  function hold(socket: Duplex): void {
    sockets.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const { status, headers, bytes } = await keeper.request({
        ...requestOf(request),
        body: await readBody(request),
      });
      const kept = headers.filter(({ name }) => !NOT_PASSED_ON.test(name));
      response
        .writeHead(
          status,
          kept.flatMap(({ name, value }) => [name, value]),
        )
        .end(bytes);
    } catch {
      // Were the connection dropped, the client would send the request again.
      response.writeHead(502, 'Not sent', { 'content-type': 'text/plain' }).end(refusal);
    }
  }

  async function upgrade(request: IncomingMessage, near: Duplex): Promise<void> {
    const { headers, socket: far } = await keeper.upgrade(requestOf(request));
    hold(far);
    near.write(
      `HTTP/1.1 101 Switching Protocols\r\n${headers.map(({ name, value }) => `${name}: ${value}\r\n`).join('')}\r\n`,
    );
    near
      .on('close', () => far.destroy())
      .pipe(far)
      .on('close', () => near.destroy())
      .pipe(near);
  }

  // It never listens.
  const inner = createServer(answer).on(
    'upgrade',
    (request, socket) => void upgrade(request, socket).catch(() => socket.destroy()),
  );
  return {
    answer,
    serve: (socket) => void inner.emit('connection', socket),
    hold,
    close() {
      for (const socket of sockets) socket.destroy();
    },
  };
}

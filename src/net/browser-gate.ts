// The proxy through which Chromium sends everything: pages, redirects, workers and WebSockets. It opens no
// connection itself. It only reads each request and hands it to the scan, whose client passes the guard.
import { KeyObject, randomBytes, webcrypto } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { createServer as createTlsServer } from 'node:tls';
import type { HttpHeader } from '@/domain/evidence';

const MAX_REQUEST_BYTES = 1024 ** 2;
const TLS_HANDSHAKE = 0x16;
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

export interface Gate {
  /** Without the password the gate refuses, since any program on this machine can reach it. */
  proxy: { server: string; username: string; password: string };
  close(): void;
}

async function makeCertificate(): Promise<{ key: string; cert: string }> {
  await import('reflect-metadata');
  const { X509CertificateGenerator } = await import('@peculiar/x509');
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
  const keys = await webcrypto.subtle.generateKey(algorithm, true, ['sign', 'verify']);
  const made = await X509CertificateGenerator.createSelfSigned({
    name: 'CN=Glacis',
    keys,
    signingAlgorithm: algorithm,
  });
  const key = KeyObject.from(keys.privateKey).export({ type: 'pkcs8', format: 'pem' }).toString();
  return { key, cert: made.toString('pem') };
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

export async function openGate(keeper: GateKeeper): Promise<Gate> {
  const [username, password] = ['glacis', randomBytes(16).toString('hex')];
  const expected = `Basic ${btoa(`${username}:${password}`)}`;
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
      // Were the connection dropped, Chromium would send the request again.
      response
        .writeHead(502, 'Not sent', { 'content-type': 'text/plain' })
        .end('Glacis did not get this for the page.');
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

  // These two never listen. They are handed what arrives inside a tunnel.
  const inner = createServer(answer).on(
    'upgrade',
    (request, socket) => void upgrade(request, socket).catch(() => socket.destroy()),
  );
  const secure = createTlsServer(await makeCertificate(), (socket) => {
    hold(socket);
    inner.emit('connection', socket);
  });

  const outer = createServer((request, response) => {
    if (request.headers['proxy-authorization'] === expected) void answer(request, response);
    else response.writeHead(407, { 'proxy-authenticate': 'Basic realm="Glacis"' }).end();
  })
    .on('connection', hold)
    .on('connect', ({ headers }, socket) => {
      if (headers['proxy-authorization'] !== expected) {
        return socket.end(
          'HTTP/1.1 407 \r\nProxy-Authenticate: Basic realm="Glacis"\r\nConnection: close\r\n\r\n',
        );
      }
      socket.write('HTTP/1.1 200 \r\n\r\n');
      socket.once('data', (first: Buffer) => {
        socket.pause().unshift(first);
        if (first[0] === TLS_HANDSHAKE) return secure.emit('connection', socket);
        inner.emit('connection', socket);
        socket.resume();
      });
    });
  await once(outer.listen(0, '127.0.0.1'), 'listening');

  return {
    proxy: { server: `http://127.0.0.1:${(outer.address() as AddressInfo).port}`, username, password },
    close() {
      outer.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

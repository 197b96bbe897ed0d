import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import {
  createServer,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type RequestListener,
} from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import dnsPacket from 'dns-packet';
import { onTestFinished } from 'vitest';

export interface Reply {
  status?: number;
  headers?: OutgoingHttpHeaders;
  body?: string | Uint8Array;
}

export interface ServerOptions {
  tls?: { key: string; cert: string };
  host?: string;
  port?: number;
}

/** Answers with an HTML page unless told otherwise. */
export function replying({ status = 200, headers, body = '<p>Hello</p>' }: Reply = {}): RequestListener {
  return (_request, response) =>
    response.writeHead(status, { 'content-type': 'text/html', ...headers }).end(body);
}

export function routing(routes: Record<string, Reply>): RequestListener {
  return (request, response) =>
    replying(routes[request.url!.split('?')[0]] ?? { status: 404 })(request, response);
}

export function redirectTo(location: string): Reply {
  return { status: 302, headers: { location } };
}

/** Writes for as long as the client reads. */
export const endlessBody: RequestListener = (_request, response) => {
  response.writeHead(200, { 'content-type': 'text/html' });
  const write = () => response.write(Buffer.alloc(1 << 16, 'a'));
  response.on('drain', write);
  write();
};

/** A loopback server that counts its connections, and closes when the test ends. */
export async function serve(
  handler: RequestListener,
  { tls, host = '127.0.0.1', port = 0 }: ServerOptions = {},
) {
  const seen = { connections: 0, requests: [] as IncomingMessage[], serverNames: [] as unknown[] };
  const SNICallback = (name, done) => {
    seen.serverNames.push(name);
    done(null);
  };
  const server = tls
    ? createTlsServer({ key: tls.key, cert: tls.cert, ciphers: 'DEFAULT:@SECLEVEL=0', SNICallback }, handler)
    : createServer(handler);
  server.on('connection', () => seen.connections++);
  server.on('request', (request) => seen.requests.push(request));
  await once(server.listen(port, host), 'listening');
  const bound = (server.address() as AddressInfo).port;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { url: `${tls ? 'https' : 'http'}://${host}:${bound}/`, port: bound, seen, server, close };
}

/** Answers A queries from `zone`, which a test may change. Gives the value for `dnsServer`. */
export async function serveDns(zone: Record<string, string[]>): Promise<string> {
  const socket = createSocket('udp4', (message, sender) => {
    const { id, questions } = dnsPacket.decode(message);
    const [{ name, type }] = questions;
    const addresses = zone[name.toLowerCase()];
    const answers = type === 'A' ? addresses?.map((data) => ({ type, name, data, ttl: 0 })) : [];
    const NXDOMAIN = 3;
    const flags = dnsPacket.RECURSION_AVAILABLE | (addresses ? 0 : NXDOMAIN);
    socket.send(
      dnsPacket.encode({ type: 'response', id, flags, questions, answers }),
      sender.port,
      sender.address,
    );
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

/** What a server was asked for, each once, as `GET /path?query`. */
export function asked({ seen }: { seen: { requests: IncomingMessage[] } }): string[] {
  return [...new Set(seen.requests.map(({ method, url }) => `${method} ${url}`))];
}

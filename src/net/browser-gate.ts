// The proxy through which Chromium sends everything: pages, redirects, workers and WebSockets. It opens no
// connection itself. It only reads each request and hands it to the scan, whose client passes the guard.
import { KeyObject, randomBytes, webcrypto } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { createRelay, TLS_HANDSHAKE, type GateKeeper } from './relay';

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

export async function openGate(keeper: GateKeeper): Promise<Gate> {
  const [username, password] = ['glacis', randomBytes(16).toString('hex')];
  const expected = `Basic ${btoa(`${username}:${password}`)}`;
  const { answer, serve, hold, close } = createRelay(keeper, 'Glacis did not get this for the page.');
  // It never listens. It is handed what arrives inside a tunnel.
  const secure = createTlsServer(await makeCertificate(), (socket) => {
    hold(socket);
    serve(socket);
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
        serve(socket);
        socket.resume();
      });
    });
  await once(outer.listen(0, '127.0.0.1'), 'listening');

  return {
    proxy: { server: `http://127.0.0.1:${(outer.address() as AddressInfo).port}`, username, password },
    close() {
      outer.close();
      close();
    },
  };
}

// The proxy to which a device is pointed. Its keeper decides what is read, what is passed on unread, and what is refused.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import type { Authority } from './authority';
import { dial, endpointOf, type Endpoint } from './dial';
import { createRelay, TLS_HANDSHAKE, type GateKeeper } from './relay';
import type { ScopeGuard } from './scope-guard';

const MAX_CONNECTIONS = 200;

export interface ProxyKeeper extends GateKeeper {
  /** The authority that signs for the host, so that the tunnel is read; or `pass` to leave it encrypted. */
  tunnel(endpoint: Endpoint): Authority | 'pass' | 'refuse';
  /** The client sent a request under that authority's certificate, or hung up without one. */
  answered(endpoint: Endpoint, authority: Authority, isTrusted: boolean): void;
}

export interface DeviceProxy {
  /** As `adb reverse` names it. */
  target: string;
  close(): void;
}

/** It listens on `near`, and lets in only `far`: the adb server, which relays the device's connections. */
export async function openDeviceProxy(
  keeper: ProxyKeeper,
  guard: ScopeGuard,
  { near, far }: { near: string; far: string },
): Promise<DeviceProxy> {
  const relay = createRelay(keeper, 'Glacis did not send this request.');

  async function pass(endpoint: Endpoint, client: Duplex): Promise<void> {
    if (guard.rules.onlyPorts?.includes(endpoint.port) === false) return void client.destroy();
    await guard.takeTurn();
    const [address = ''] = await guard.addressesOf(endpoint.host);
    const server = await dial(endpoint, address);
    relay.hold(server);
    if (client.destroyed) return void server.destroy();
    client.on('close', () => server.destroy());
    server.on('close', () => client.destroy());
    client.pipe(server).pipe(client);
  }

  async function read(endpoint: Endpoint, authority: Authority, client: Duplex): Promise<void> {
    const secureContext = await authority.contextFor(endpoint.host);
    const secure = new TLSSocket(client, { isServer: true, secureContext, ALPNProtocols: ['http/1.1'] });
    relay.hold(secure);
    // An app that pins its server's key ends the handshake first, and hangs up after it.
    const distrusted = (): void => keeper.answered(endpoint, authority, false);
    secure.once('end', () => secure.destroy());
    secure.once('close', distrusted).once('data', (first: Buffer) => {
      secure.off('close', distrusted).pause().unshift(first);
      keeper.answered(endpoint, authority, true);
      relay.serve(secure);
      secure.resume();
    });
  }

  function tunnel(named: string, client: Duplex): void {
    const endpoint = endpointOf(new URL(`https://${named}`));
    const way = keeper.tunnel(endpoint);
    if (way === 'refuse') return void client.end('HTTP/1.1 403 Not sent\r\nContent-Length: 0\r\n\r\n');
    client.write('HTTP/1.1 200 Connected\r\n\r\n');
    client.once('data', (first: Buffer) => {
      client.pause().unshift(first);
      if (first[0] !== TLS_HANDSHAKE) {
        relay.serve(client);
        return void client.resume();
      }
      (way === 'pass' ? pass(endpoint, client) : read(endpoint, way, client)).catch(() => client.destroy());
    });
  }

  const server = createServer(relay.answer)
    .on('connection', (socket) => {
      relay.hold(socket);
      if (socket.remoteAddress !== far && socket.remoteAddress !== near) socket.destroy();
    })
    .on('connect', ({ url = '' }, socket) => {
      try {
        tunnel(url, socket);
      } catch {
        socket.destroy();
      }
    });
  server.maxConnections = MAX_CONNECTIONS;
  const isLocal = /^(127\.|::1$)/.test(near);
  if (isLocal) near = '127.0.0.1';
  await once(server.listen(0, near), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    target: isLocal ? `tcp:${port}` : `tcp:${near.includes(':') ? `[${near}]` : near}:${port}`,
    close() {
      server.close();
      relay.close();
    },
  };
}

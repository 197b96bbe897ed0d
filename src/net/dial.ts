import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls, type ConnectionOptions, type TLSSocket } from 'node:tls';
import { hostAsset } from '@/domain/asset';
import { causeOf, errnoOf, NetworkFailure, unreachable } from './failures';

const CONNECT_TIMEOUT_MS = 10_000;

export interface Endpoint {
  /** The canonical name or address that the user declared. */
  host: string;
  port: number;
}

export function endpointOf(url: { protocol: string; hostname: string; port: string }): Endpoint {
  return {
    host: hostAsset(url.hostname).key,
    port: Number(url.port) || (url.protocol === 'https:' ? 443 : 80),
  };
}

export function describeEndpoint({ host, port }: Endpoint): string {
  return `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

async function ready(socket: Socket, event: string): Promise<void> {
  const timeout = (): Socket => socket.destroy(new DOMException('Timed out', 'TimeoutError'));
  const timer = setTimeout(timeout, CONNECT_TIMEOUT_MS);
  await once(socket, event).finally(() => clearTimeout(timer));
}

/** `address` must come from the scope guard. Dialling it, not the name, is what pins the connection. */
export async function dial(endpoint: Endpoint, address: string, signal?: AbortSignal): Promise<Socket> {
  const socket = connect({ host: address, port: endpoint.port, noDelay: true, signal });
  await ready(socket, 'connect').catch((error: unknown) => {
    throw unreachable(describeEndpoint(endpoint), error);
  });
  return socket;
}

export async function startTls(
  endpoint: Endpoint,
  socket: Socket,
  options: ConnectionOptions,
): Promise<TLSSocket> {
  const { host } = endpoint;
  const secured = connectTls({ ...options, socket, host, servername: isIP(host) ? undefined : host });
  await ready(secured, 'secureConnect').catch((error: unknown) => {
    socket.destroy();
    const message = `The TLS handshake with ${describeEndpoint(endpoint)} failed: ${causeOf(error)}.`;
    throw new NetworkFailure(message, errnoOf(error));
  });
  return secured;
}

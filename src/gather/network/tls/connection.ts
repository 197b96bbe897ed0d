import { isIP, type Socket } from 'node:net';
import { FormatError } from '@/formats/byte-reader';
import { encodeClientHello, type Offer } from '@/formats/tls/client-hello';
import { readServerFlight, startsLikeTls, type ServerFlight } from '@/formats/tls/server-flight';
import { dial } from '@/net/dial';
import { NetworkFailure } from '@/net/failures';
import { readUntil } from '@/net/read-until';
import type { ScopeGuard } from '@/net/scope-guard';
import { requestTls } from '@/net/tls-upgrade';

export interface TlsPort {
  host: string;
  /** It has passed the guard. */
  address: string;
  port: number;
  protocol: string;
}

export interface TlsLimits {
  /** For each reply. */
  replyMs: number;
  /** For listing all versions and suites of a port. */
  listingMs: number;
}

/** The port said that it has no TLS, or answered a hello with something else. */
export class NoTls extends Error {}

export interface Connector {
  replyMs: number;
  /** A connection on which the handshake can start. */
  open(): Promise<Socket>;
  /** Sends one hello, reads until `enough` holds or the server is done, and hangs up. */
  offer(offer: Omit<Offer, 'serverName'>, enough: (flight: ServerFlight) => boolean): Promise<ServerFlight>;
}

export function createConnector(target: TlsPort, guard: ScopeGuard, { replyMs }: TlsLimits): Connector {
  const serverName = isIP(target.host) ? undefined : target.host;

  async function open(): Promise<Socket> {
    await guard.takeTurn();
    const socket = await dial(target, target.address);
    try {
      if (await requestTls(socket, target.protocol, replyMs)) return socket;
      throw new NoTls('it does not offer TLS');
    } catch (error) {
      socket.destroy();
      throw error;
    }
  }

  return {
    replyMs,
    open,
    async offer(offer, enough) {
      const socket = await open();
      try {
        socket.write(encodeClientHello({ ...offer, serverName }));
        return await readUntil(socket, replyMs, (bytes, ended) => {
          if (bytes.length > 0 && !startsLikeTls(bytes)) throw new NoTls('its answer is not TLS');
          const flight = readServerFlight(bytes);
          // Many servers refuse a hello by hanging up.
          return flight.finished || enough(flight) || (ended && !flight.hello) ? flight : undefined;
        });
      } catch (error) {
        throw error instanceof FormatError ? new NetworkFailure('its handshake is damaged') : error;
      } finally {
        socket.destroy();
      }
    },
  };
}

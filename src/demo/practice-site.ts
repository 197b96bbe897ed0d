import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { isIPv6, type AddressInfo } from 'node:net';
import { practiceReply, type Variant } from './practice-pages';

export interface PracticeSiteOptions {
  variant: Variant;
  /** A private key and its certificate chain, as PEM. Without them the site speaks plain HTTP. */
  tls?: { key: string; cert: string };
  host?: string;
  port?: number;
}

export interface PracticeSite {
  /** Ends with a slash. */
  url: string;
  setVariant(variant: Variant): void;
  close(): Promise<void>;
}

/** A small shop with known flaws, and the same shop with them put right. It stores nothing. */
export async function startPracticeSite(options: PracticeSiteOptions): Promise<PracticeSite> {
  const { tls, host = '127.0.0.1', port = 0 } = options;
  let { variant } = options;
  const serve: RequestListener = (request, response) => {
    const { status, headers, body } = practiceReply(variant, request, tls !== undefined);
    response.writeHead(status, headers).end(body);
  };
  const server = tls ? createTlsServer(tls, serve) : createServer(serve);
  await once(server.listen(port, host), 'listening');
  const bound = server.address() as AddressInfo;
  return {
    url: `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${bound.port}/`,
    setVariant(next) {
      variant = next;
    },
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

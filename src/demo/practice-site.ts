import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { isIPv6, type AddressInfo } from 'node:net';
import { practiceReply, type Variant } from './practice-pages';
import { openShop } from './shop/shop';

export { PRACTICE_ACCOUNT } from './shop/accounts';

export interface PracticeSiteOptions {
  variant: Variant;
  /** A private key and its certificate chain, as PEM. Without them the site speaks plain HTTP. */
  tls?: { key: string; cert: string };
  host?: string;
  port?: number;
  /** Adds a login and the departments, which hold a twin for each check of the Full Web Scan. */
  shop?: boolean;
}

export interface PracticeSite {
  /** Ends with a slash. */
  url: string;
  setVariant(variant: Variant): void;
  close(): Promise<void>;
}

/** A small shop with known flaws, and the same shop with them put right. It writes nothing to disk. */
export async function startPracticeSite(options: PracticeSiteOptions): Promise<PracticeSite> {
  const { tls, host = '127.0.0.1', port = 0 } = options;
  let { variant } = options;
  const shop = options.shop ? openShop(tls !== undefined) : undefined;
  const serve: RequestListener = (request, response) =>
    void practiceReply(variant, request, tls !== undefined, shop)
      .then(({ status, headers, body }) => response.writeHead(status, headers).end(body))
      .catch(() => response.writeHead(400, 'Bad Request').end());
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

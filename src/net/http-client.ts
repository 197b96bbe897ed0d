import { setMaxListeners } from 'node:events';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { SecureContext } from 'node:tls';
import { Agent, type Dispatcher } from 'undici';
import { Refusal } from '@/domain/errors';
import type { HttpHeader } from '@/domain/evidence';
import { describeEndpoint, dial, endpointOf, startTls, type Endpoint } from './dial';
import { NetworkFailure, unreachable } from './failures';
import { Body } from './http-body';
import { createTunneller } from './proxy-tunnel';
import type { ScopeGuard } from './scope-guard';
import { createTrust, type Trust } from './trust';
import { USER_AGENT } from './user-agent';

export const MAX_REDIRECTS = 10;
const DEFAULT_MAX_BYTES = 10 * 1024 ** 2;
const DEFAULT_TIMEOUT_MS = 30_000;
const MAX_HEADER_BYTES = 128 * 1024;
const COMMON_HEADERS = { 'user-agent': USER_AGENT, 'accept-encoding': 'gzip, br' };

export interface HttpRequest {
  method?: Dispatcher.HttpMethod;
  /** With lower-case names. They are not passed on to another origin. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Only a GET or HEAD follows redirects, and it does by default. */
  followRedirects?: boolean;
  /** Of the response body, after decompression. */
  maxBytes?: number;
  /** For the whole exchange: connecting, redirects and the body. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface HttpResponse {
  url: string;
  status: number;
  /** With lower-case names, and not masked. */
  headers: HttpHeader[];
  requestHeaders: HttpHeader[];
  /** Where a redirect leads, if to a web address. */
  location?: string;
  /** Iterate over it, pass it to `node:stream/consumers`, or call `discard`. It throws when it is cut short. */
  body: Body;
  discard(): void;
}

export interface HttpClient {
  /** Any status is an answer. Every failure is a `Refusal` that names the cause. */
  request(url: string | URL, request?: HttpRequest): Promise<HttpResponse>;
  /** Opens a WebSocket's connection, and gives the headers of the server's consent. */
  upgrade(url: URL, headers: Record<string, string>): Promise<{ headers: HttpHeader[]; socket: Duplex }>;
  /** The address that was last dialled for this URL's host and port. */
  addressOf(url: URL): string | undefined;
  close(): Promise<void>;
}

function listHeaders(headers: Record<string, string | string[] | undefined>): HttpHeader[] {
  const list: HttpHeader[] = [];
  for (const [name, values = []] of Object.entries(headers))
    for (const value of Array.isArray(values) ? values : [values]) list.push({ name, value });
  return list;
}

function redirectTarget(url: URL, { statusCode, headers }: Dispatcher.ResponseData): string | undefined {
  if (![301, 302, 303, 307, 308].includes(statusCode)) return undefined;
  const [location] = [headers.location].flat();
  if (!location || !URL.canParse(location, url.href)) return undefined;
  const target = Object.assign(new URL(location, url), { hash: '', username: '', password: '' });
  return /^https?:$/.test(target.protocol) ? target.href : undefined;
}

/** undici notices an abort only once it has a connection. */
function untilAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    signal.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export interface ClientOptions {
  /** For a scan, which judges certificates itself. */
  acceptAnyCertificate?: boolean;
  /** Holds a client certificate, which every server that asks is shown. */
  secureContext?: SecureContext;
}

/** An HTTP client whose every connection passes the guard. */
export function createHttpClient(
  guard: ScopeGuard,
  { acceptAnyCertificate = false, secureContext }: ClientOptions = {},
): HttpClient {
  const { onlyPorts, proxy, scanLabel } = guard.rules;
  const connect = proxy ? createTunneller(proxy, guard.rules) : dial;
  const ownHeaders = {
    ...COMMON_HEADERS,
    ...(scanLabel && { 'x-glacis-scan': scanLabel.replace(/[^ -~]/g, '?') }),
  };
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const dialled = new Map<string, string>();
  let trust: Trust | undefined;

  async function open(endpoint: Endpoint, secure: boolean): Promise<Socket> {
    if (onlyPorts && !onlyPorts.includes(endpoint.port)) {
      throw new Refusal(
        `${describeEndpoint(endpoint)} is not among the allowed ports, so it was sent nothing. The demo opens only its own; --allow-private opens the rest.`,
      );
    }
    const failures: unknown[] = [];
    for (const address of await guard.addressesOf(endpoint.host)) {
      try {
        closing.signal.throwIfAborted();
        const socket = await connect(endpoint, address, closing.signal);
        dialled.set(describeEndpoint(endpoint), address);
        if (!secure) return socket;
        trust ??= createTrust(guard.rules.ca, acceptAnyCertificate);
        const options = {
          secureContext: secureContext ?? trust.context,
          rejectUnauthorized: !acceptAnyCertificate,
        };
        return await startTls(endpoint, socket, options);
      } catch (error) {
        failures.push(error);
      }
    }
    throw failures[0];
  }

  // A `lookup` hook would not do: undici skips it for literal addresses.
  const agent = new Agent({
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: 0,
    bodyTimeout: 0,
    connect: (target, done) =>
      void open(endpointOf(target), target.protocol === 'https:').then(
        (socket) => done(null, socket),
        (error: Error) => done(error, null),
      ),
  });

  async function send(url: URL, request: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
    const { method = 'GET', body, maxBytes = DEFAULT_MAX_BYTES } = request;
    const headers = { ...ownHeaders, ...request.headers };
    const source = describeEndpoint(endpointOf(url));
    const path = url.pathname + url.search;
    const sent = agent.request({ origin: url.origin, path, method, headers, body, signal });
    const reply = await untilAborted(sent, signal).catch((error: unknown) => {
      throw unreachable(source, error);
    });
    // A body that nobody reads must not crash the process when it fails.
    reply.body.on('error', () => undefined);
    const encoding = String(reply.headers['content-encoding'] ?? '').toLowerCase();
    return {
      url: url.href,
      status: reply.statusCode,
      headers: listHeaders(reply.headers),
      requestHeaders: listHeaders(headers),
      location: redirectTarget(url, reply),
      body: new Body(reply.body, encoding, maxBytes, source),
      discard: () => void reply.body.destroy(),
    };
  }

  return {
    async request(address, request = {}) {
      const first = URL.canParse(address) ? new URL(address) : undefined;
      if (!first || !/^https?:$/.test(first.protocol)) {
        throw new Refusal('Only http:// and https:// addresses can be requested.');
      }
      const { method = 'GET', followRedirects = true, timeoutMs = DEFAULT_TIMEOUT_MS } = request;
      const follows = followRedirects && (method === 'GET' || method === 'HEAD');
      await guard.takeTurn();
      const deadline = new AbortController();
      // On Node 20, AbortSignal.any can lose an AbortSignal.timeout to the garbage collector.
      setTimeout(() => deadline.abort(new DOMException('Timed out', 'TimeoutError')), timeoutMs).unref();
      const signal = request.signal ? AbortSignal.any([deadline.signal, request.signal]) : deadline.signal;
      let response = await send(first, request, signal);
      for (let redirects = 1; follows && response.location; redirects++) {
        response.discard();
        if (redirects > MAX_REDIRECTS) {
          throw new NetworkFailure(`${first.host} redirects more than ${MAX_REDIRECTS} times.`);
        }
        const next = new URL(response.location);
        await guard.takeTurn();
        response = await send(
          next,
          next.origin === first.origin ? request : { ...request, headers: {} },
          signal,
        );
      }
      return response;
    },
    async upgrade(url, headers) {
      await guard.takeTurn();
      const target = { origin: url.origin, path: url.pathname + url.search };
      const reply = await agent
        .upgrade({ ...target, protocol: 'websocket', headers: { ...ownHeaders, ...headers } })
        .catch((error: unknown) => {
          throw unreachable(describeEndpoint(endpointOf(url)), error);
        });
      return { headers: listHeaders(reply.headers), socket: reply.socket };
    },
    addressOf: (url) => dialled.get(describeEndpoint(endpointOf(url))),
    async close() {
      await agent.destroy();
      closing.abort();
    },
  };
}

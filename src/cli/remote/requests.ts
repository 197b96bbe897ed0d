import { buffer } from 'node:stream/consumers';
import { print } from '@0no-co/graphql.web';
import type { TadaDocumentNode } from 'gql.tada';
import { Agent, EnvHttpProxyAgent, request, type Dispatcher } from 'undici';
import type { GraphqlReply } from '@/api/api-error';
import { GRAPHQL_PATH } from '@/api/transport';
import { messageOf, Refusal } from '@/domain/errors';
import { counted } from '@/domain/wording';
import { parseWait } from '@/net/retry-after';
import { version } from '../../../package.json';
import type { Server } from './find-server';
import { encodeOperation, type Body } from './upload';

/** The server reads an imported report before it answers, for up to ten minutes. */
const LONGEST_SILENCE_MS = 15 * 60_000;
const PASSING_CODES = [undefined, 'TOO_MANY', 'INTERNAL_SERVER_ERROR'];

const PLAIN_REASONS: Record<string, string> = {
  TimeoutError: 'it did not answer in time',
  ECONNREFUSED: 'the connection was refused',
  ENOTFOUND: 'its name is not known',
  ERR_SSL_WRONG_VERSION_NUMBER: 'it does not speak HTTPS on that port',
};

export class RequestFailure extends Refusal {
  constructor(
    message: string,
    /** The code that Glacis gave. There is none when it was not Glacis that answered. */
    readonly answer?: string,
    readonly retryAfterMs = 0,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get isPassing(): boolean {
    return PASSING_CODES.includes(this.answer);
  }
}

export const isLoopback = (url: string): boolean =>
  /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);

let direct: Dispatcher | undefined;
let proxied: Dispatcher | undefined;

function dispatcherFor(url: string): Dispatcher {
  if (isLoopback(url)) return (direct ??= new Agent());
  try {
    // Many proxies open a tunnel only to port 443.
    return (proxied ??= new EnvHttpProxyAgent({ proxyTunnel: false }));
  } catch {
    throw new Refusal('HTTP_PROXY and HTTPS_PROXY must be URLs, such as http://proxy.example.com:3128.');
  }
}

function unreachable(url: string, error: unknown): RequestFailure {
  const { code, name } = error as NodeJS.ErrnoException;
  const reason = PLAIN_REASONS[name] ?? PLAIN_REASONS[String(code)] ?? (messageOf(error).trim() || code);
  const isUntrusted = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/.test(String(code));
  const advice = isUntrusted ? ' For a private authority, set NODE_EXTRA_CA_CERTS to its PEM file.' : '';
  return new RequestFailure(`Cannot reach ${url}: ${reason}.${advice}`);
}

export function parsed<Result>(content: Buffer): GraphqlReply<Result> | undefined {
  try {
    return JSON.parse(content.toString()) as GraphqlReply<Result>;
  } catch {
    return undefined;
  }
}

function refusalIn(reply: GraphqlReply | undefined, retryAfterMs?: number): RequestFailure | undefined {
  const first = reply?.errors?.[0];
  const code = first?.extensions?.code;
  if (typeof first?.message !== 'string') return undefined;
  const advice = code === 'GRAPHQL_VALIDATION_FAILED' ? ' Use the client that this server offers.' : '';
  return new RequestFailure(
    first.message + advice,
    typeof code === 'string' ? code : undefined,
    retryAfterMs,
  );
}

function failureOf(
  url: string,
  { statusCode, headers }: Dispatcher.ResponseData,
  content: Buffer,
): RequestFailure {
  const retryAfterMs = (parseWait([headers['retry-after']].flat()[0]) ?? 0) * 1000;
  if (statusCode < 400 && headers.location)
    return new RequestFailure(
      `${url} redirects to ${String(headers.location).replace(/\?.*/s, '')}. A login is not sent on, so give the server's own address.`,
    );
  const asked = retryAfterMs > 0 ? ` It asks to wait ${counted(retryAfterMs / 1000, 'second')}.` : '';
  const advice = statusCode === 413 ? ' A proxy before it may limit the size of uploads.' : asked;
  return (
    refusalIn(parsed(content), retryAfterMs) ??
    new RequestFailure(`${url} answered with status ${statusCode}.${advice}`, undefined, retryAfterMs)
  );
}

export interface Sending {
  signal?: AbortSignal;
  onSent?: (fraction: number) => void;
}

/** The body of a success, as it arrives. It follows no redirect. */
export async function* receive(
  server: Server,
  path: string,
  sent?: Body,
  signal?: AbortSignal,
): AsyncGenerator<Buffer> {
  try {
    const response = await request(server.url + path, {
      method: sent ? 'POST' : 'GET',
      headers: { 'user-agent': `glacis-cli/${version}`, ...server.headers, ...sent?.headers },
      body: sent?.body,
      dispatcher: dispatcherFor(server.url),
      headersTimeout: LONGEST_SILENCE_MS,
      signal,
    });
    if (response.statusCode !== 200)
      throw failureOf(server.url, response, Buffer.from(await response.body.arrayBuffer()));
    yield* response.body;
  } catch (error) {
    throw error instanceof Refusal ? error : unreachable(server.url, error);
  }
}

/** The whole body of a success. */
export function send(server: Server, path: string, sent?: Body, signal?: AbortSignal): Promise<Buffer> {
  return buffer(receive(server, path, sent, signal));
}

export function notGlacis({ url }: Server): RequestFailure {
  return new RequestFailure(`What answers at ${url} is not a Glacis server.`);
}

export async function call<Result, Variables>(
  server: Server,
  document: TadaDocumentNode<Result, Variables>,
  variables: NoInfer<Variables>,
  { signal, onSent }: Sending = {},
): Promise<Result> {
  const body = encodeOperation(print(document), variables as object, onSent);
  const reply = parsed<Result>(await send(server, GRAPHQL_PATH, body, signal));
  const refusal = refusalIn(reply);
  if (refusal || !reply?.data) throw refusal ?? notGlacis(server);
  return reply.data;
}

export async function requestToken(
  url: string,
  fields: { username: string; password: string; otp_token?: string },
): Promise<string> {
  const server = { url, headers: {} };
  const body = { headers: { 'content-type': 'application/json' }, body: JSON.stringify(fields) };
  const { token } = Object(parsed(await send(server, '/apis/token/', body))) as { token?: unknown };
  if (typeof token !== 'string') throw notGlacis(server);
  return token;
}

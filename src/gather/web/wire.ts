import type { SecureContext } from '@/net/trust';
import { messageOf, Refusal } from '@/domain/errors';
import type { HttpHeader } from '@/domain/evidence';
import { MAX_RECORDED_BODY, type RecordedExchange } from '@/domain/exchange';
import { headerValues } from '@/facts/web';
import { NetworkFailure } from '@/net/failures';
import { readPartly } from '@/net/http-body';
import { createHttpClient, type HttpClient, type HttpRequest } from '@/net/http-client';
import { createPace, type Pace } from '@/net/pacing';
import type { ScopeGuard } from '@/net/scope-guard';
import { blockerOf, describeBlock } from './firewall';
import type { WebLimits } from './limits';
import type { Recorder } from './recorder';
import type { Redactor } from './redactor';
import type { SiteReply } from './site';

const MAX_RETRIES = 2;
const EVIDENCE_LENGTH = 1200;
/** Masked along with the part that is kept, so that a secret on its edge is still recognised. */
const MARGIN = 4096;
const UTF8 = new TextDecoder();

export interface WireRequest extends Pick<HttpRequest, 'method' | 'headers' | 'body' | 'maxBytes'> {
  url: string;
  purpose: RecordedExchange['purpose'];
  /** Holds the client certificate to show. */
  secureContext?: SecureContext;
}

export interface Reply extends SiteReply {
  /** Unlike `requestHeaders`, without the values of the user's own headers. */
  maskedRequestHeaders(): HttpHeader[];
  method: string;
  location?: string;
}

/** Every request of a web scan passes here, to be paced and recorded. */
export interface Wire {
  send(request: WireRequest): Promise<Reply>;
  upgrade(request: WireRequest): ReturnType<HttpClient['upgrade']>;
  addressOf(url: URL): string | undefined;
  /** Why an origin is sent no more, if so. */
  stopped(origin: string): string | undefined;
  close(): Promise<void>;
}

/** A copy, since a slice would keep the whole body in memory. */
function head(body: string | Uint8Array | undefined): string | undefined {
  if (!body?.length) return undefined;
  const bytes = Buffer.from(body.slice(0, MAX_RECORDED_BODY + MARGIN));
  return bytes.includes(0) ? undefined : bytes.toString();
}

function excerpt(text: string, focus: string | undefined, redactor: Redactor): string {
  const at = Math.max(0, focus ? text.indexOf(focus) : 0);
  const masked = redactor.body(text.slice(Math.max(0, at - MARGIN), at + EVIDENCE_LENGTH + MARGIN));
  const found = focus ? masked.indexOf(focus) : 0;
  const start = Math.max(0, (found < 0 ? Math.min(at, MARGIN) : found) - EVIDENCE_LENGTH / 3);
  return masked.slice(start, start + EVIDENCE_LENGTH).replaceAll('\0', '\uFFFD');
}

export function createWire(
  guard: ScopeGuard,
  redactor: Redactor,
  recorder: Recorder,
  limits: WebLimits,
): Wire {
  const deadline = performance.now() + limits.scanMs;
  const clients = new Map<SecureContext | undefined, HttpClient>();
  const paces = new Map<string, Pace>();
  const outOfTime = (): string | undefined =>
    performance.now() > deadline
      ? `The scan reached its limit of ${limits.scanMs / 60_000} minutes.`
      : undefined;

  function clientFor(secureContext?: SecureContext): HttpClient {
    // Turns are taken here, so that the wait for one does not count as the server's latency.
    const client =
      clients.get(secureContext) ??
      createHttpClient(
        { ...guard, takeTurn: async () => undefined },
        { acceptAnyCertificate: true, secureContext },
      );
    clients.set(secureContext, client);
    return client;
  }
  // A proxy that cannot be used fails the scan at once.
  clientFor();

  async function takeTurn(url: string): Promise<Pace> {
    const late = outOfTime();
    if (late) throw new Refusal(late);
    const { origin } = new URL(url);
    const pace = paces.get(origin) ?? createPace(origin, limits);
    paces.set(origin, pace);
    await pace.wait();
    await guard.takeTurn();
    return pace;
  }

  function describe(request: WireRequest, headers: HttpHeader[]): RecordedExchange['request'] {
    const body = head(request.body);
    return {
      method: request.method ?? 'GET',
      url: redactor.url(request.url, request.purpose === 'probe'),
      headers: redactor.headers(headers),
      ...(body && { body: redactor.body(body).slice(0, MAX_RECORDED_BODY) }),
    };
  }

  function startRecord(request: WireRequest): (outcome: Outcome) => void {
    const [time, started] = [new Date().toISOString(), performance.now()];
    return ({ status, headers = [], requestHeaders = [], bytes, error }) => {
      const [milliseconds, body, size] = [
        Math.round(performance.now() - started),
        head(bytes),
        bytes?.length ?? 0,
      ];
      recorder.add(() => ({
        time,
        milliseconds,
        purpose: request.purpose,
        request: describe(request, requestHeaders),
        ...(status && {
          response: {
            status,
            headers: redactor.headers(headers),
            ...(body && { body: redactor.body(body).slice(0, MAX_RECORDED_BODY) }),
            size,
          },
        }),
        ...(error && { error: redactor.text(error) }),
      }));
    };
  }

  async function sendOnce(request: WireRequest): Promise<Reply> {
    const { url, method = 'GET', secureContext } = request;
    const pace = await takeTurn(url);
    const [record, started] = [startRecord(request), performance.now()];
    const response = await clientFor(secureContext)
      .request(url, { ...request, followRedirects: false, timeoutMs: limits.requestMs })
      .catch((error: unknown) => {
        if (error instanceof NetworkFailure) pace.note({ milliseconds: performance.now() - started });
        record({ error: messageOf(error) });
        throw error;
      });
    const { status, headers, requestHeaders, location } = response;
    const [retryAfter] = headerValues(headers, 'retry-after');
    pace.note({ status, retryAfter, milliseconds: performance.now() - started });
    const { bytes, cut } = await readPartly(response.body);
    record({ status, headers, requestHeaders, bytes });
    const text = UTF8.decode(bytes);
    const blocker = blockerOf({ status, headers, text });
    return {
      url: response.url,
      method,
      status,
      headers,
      requestHeaders,
      location,
      bytes,
      text,
      cut,
      maskedRequestHeaders: () => redactor.headers(requestHeaders),
      blocked: blocker && describeBlock(blocker, redactor.url(url), status),
      evidence: (focus) => ({
        kind: 'http',
        request: describe(request, requestHeaders),
        response: {
          status,
          headers: redactor.headers(headers),
          ...(text && { body: excerpt(text, focus, redactor) }),
        },
      }),
    };
  }

  const stopped: Wire['stopped'] = (origin) => paces.get(origin)?.stopped ?? outOfTime();

  return {
    async send(request) {
      for (let retries = 0; ; retries++) {
        const reply = await sendOnce(request);
        const invited =
          reply.status === 429 ||
          (reply.status === 503 && headerValues(reply.headers, 'retry-after').length > 0);
        const repeatable = reply.method === 'GET' && !stopped(new URL(request.url).origin);
        if (!invited || !repeatable || retries >= MAX_RETRIES) return reply;
      }
    },
    async upgrade(request) {
      await takeTurn(request.url);
      const record = startRecord(request);
      const opening = clientFor(request.secureContext).upgrade(new URL(request.url), request.headers ?? {});
      opening.then(
        ({ headers }) => record({ status: 101, headers }),
        (error: unknown) => record({ error: messageOf(error) }),
      );
      return opening;
    },
    addressOf: (url) => [...clients.values()].map((client) => client.addressOf(url)).find(Boolean),
    stopped,
    async close() {
      await Promise.all([...clients.values()].map((client) => client.close()));
      recorder.flush();
    },
  };
}

type Outcome = Partial<Pick<SiteReply, 'status' | 'headers' | 'requestHeaders' | 'bytes'>> & {
  error?: string;
};

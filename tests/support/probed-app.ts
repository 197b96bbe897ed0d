// Aims the probes at a small server of the test's own, with its inputs given instead of crawled.
import type { IncomingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { activeChecks } from '@/checks/active-checks';
import { Refusal } from '@/domain/errors';
import { createSiteProbe, PROBE_LIMITS, type ProbeLimits } from '@/gather/web/probes/all';
import type { Endpoint, Site, SiteReply, SiteRequest } from '@/gather/web/site';
import { buildResponse } from '@/facts/web';
import { readPartly } from '@/net/http-body';
import { createHttpClient } from '@/net/http-client';
import { createScopeGuard } from '@/net/scope-guard';
import { judged } from './judged';
import { LOOPBACK } from './web-scan';
import { replying, serve, type Reply } from './web-servers';

export interface AppRequest {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  fields: URLSearchParams;
  /** The field `q`. */
  q: string;
}

type App = (request: AppRequest) => Reply | string | Promise<Reply | string>;

interface Setting extends Partial<Pick<Site, 'passive' | 'gap' | 'loggedIn' | 'render'>> {
  /** By default one, `GET /?q=lantern`. Their URLs are paths. */
  endpoints?: Partial<Endpoint>[];
  pages?: string[];
  /** The headers that stand for the session. */
  session?: Record<string, string>;
  /** The origin that the probes see. Requests still go to the test's server. */
  origin?: string;
  limits?: Partial<ProbeLimits>;
}

export const query = (value = 'lantern'): Partial<Endpoint> => ({
  parameters: [{ name: 'q', value, in: 'query' }],
});

export const posted = (value = 'lantern', ...more: Endpoint['parameters']): Partial<Endpoint> => ({
  method: 'POST',
  source: 'form',
  foundOn: '/',
  parameters: [{ name: 'q', value, in: 'form' }, ...more],
});

export const asJson = (value, status = 200): Reply => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(value),
});

export const escaped = (value: string) => value.replace(/[&<>"']/g, (one) => `&#${one.charCodeAt(0)};`);

/** An answer with status 429 counts as blocked. */
export async function probeApp(app: App, setting: Setting = {}) {
  const requests: AppRequest[] = [];
  const server = await serve(async (request, response) => {
    const { pathname: path, searchParams } = new URL(request.url!, 'http://app.invalid');
    const body = await text(request);
    const fields = new URLSearchParams([...searchParams, ...new URLSearchParams(body)]);
    requests.push({
      method: request.method!,
      path,
      headers: request.headers,
      body,
      fields,
      q: fields.get('q') ?? '',
    });
    const reply = await app(requests.at(-1)!);
    replying(typeof reply === 'string' ? { body: reply } : reply)(request, response);
  });
  const {
    endpoints = [query()],
    pages = [],
    session,
    origin = server.url.slice(0, -1),
    limits,
    ...rest
  } = setting;
  const client = createHttpClient(createScopeGuard(['127.0.0.1'], LOOPBACK));

  async function send({ url, anonymous, ...request }: SiteRequest): Promise<SiteReply> {
    const headers = { ...(!anonymous && session), ...request.headers };
    const own = server.url + url.slice(origin.length + 1);
    const reply = { ...(await client.request(own, { ...request, headers, followRedirects: false })), url };
    const { bytes, cut } = await readPartly(reply.body);
    const masked = buildResponse(reply);
    return {
      ...{ ...reply, bytes, cut, text: bytes.toString() },
      blocked: reply.status === 429 ? 'A rate limiter blocked the request.' : undefined,
      evidence: () => ({
        kind: 'http',
        request: { method: request.method ?? 'GET', url, headers: masked.requestHeaders, body: request.body },
        response: { status: reply.status, headers: masked.headers, body: bytes.toString() },
      }),
    };
  }

  const site: Site = {
    origin,
    pages: await Promise.all(pages.map((path) => send({ url: origin + path }))),
    scripts: [],
    endpoints: endpoints.map(({ url = '/', foundOn, ...endpoint }) => ({
      ...{ method: 'GET', source: 'link', parameters: [], ...endpoint },
      ...{ url: origin + url, foundOn: foundOn && origin + foundOn },
    })),
    repeats: new Set(),
    maxRendered: 50,
    loggedIn: false,
    cookiesFor: () => [],
    allows: () => true,
    send,
    render: () => Promise.reject(new Refusal('Chromium is not installed.')),
    ...rest,
  };
  const { subjects } = await createSiteProbe({ ...PROBE_LIMITS, ...limits })(site, () => undefined);
  await client.close();
  return { ...(await judged(activeChecks, subjects)), requests };
}

/** What one check makes of a small application. */
export function probing(id: string) {
  return async (app: App, setting?: Setting) => (await probeApp(app, setting)).of(id);
}

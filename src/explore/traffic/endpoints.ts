import type { HttpHeader } from '@/domain/evidence';
import type { RecordedExchange } from '@/domain/exchange';
import { urlPattern } from '@/domain/place';
import { mediaTypeOf } from '@/facts/web';
import { Shape, type JsonSchema } from './shape';
import { callOf, type Call } from './technology';

const MAX_ENDPOINTS = 2000;
/** Of one endpoint and status. */
const MAX_SAMPLES = 50;
const MAX_KINDS = 10;

export interface Body {
  mediaType: string;
  schema?: JsonSchema;
}

export interface ApiEndpoint extends Call {
  id: string;
  method: string;
  scheme: string;
  host: string;
  port: number;
  origin: string;
  path: string;
  count: number;
  query?: JsonSchema;
  request: Body[];
  /** By rising status. */
  responses: { status: number; bodies: Body[] }[];
  example: { scanId: number; number: number };
}

class Bodies {
  readonly #shapes = new Map<string, Shape>();
  #samples = 0;

  add({ headers, body = '' }: { headers: HttpHeader[]; body?: string }): void {
    const mediaType = /^[\w.+-]{1,100}\/[\w.+-]{1,100}$/.exec(mediaTypeOf(headers) ?? '')?.[0];
    if (!mediaType || this.#shapes.size >= MAX_KINDS || this.#samples++ >= MAX_SAMPLES) return;
    const shape = this.#shapes.get(mediaType) ?? new Shape();
    this.#shapes.set(mediaType, shape);
    if (mediaType.endsWith('urlencoded')) shape.addFields(new URLSearchParams(body));
    else shape.addJson(body);
  }

  list(): Body[] {
    return Array.from(this.#shapes, ([mediaType, shape]) => {
      const schema = shape.schema();
      return { mediaType, ...(schema.type && { schema }) };
    });
  }
}

type Draft = Omit<ApiEndpoint, 'query' | 'request' | 'responses'> & {
  query: Shape;
  request: Bodies;
  responses: Map<number, Bodies>;
};

/** `/users/17/orders/4` is `/users/{id}/orders/{id2}`. A masked part or an email address names a record too. */
function templateOf({ href, origin }: URL): string {
  let count = 0;
  const segments = urlPattern(href).split('/').slice(3);
  const named = segments.map((segment) =>
    /^:id$|\*\*\*|(@|%40).*\.(?!json$)/.test(segment) ? `{id${++count > 1 ? count : ''}}` : segment,
  );
  return `/${named.join('/')}${named[0] && href.slice(origin.length).split('?')[0]?.endsWith('/') ? '/' : ''}`;
}

export class EndpointList {
  readonly #drafts = new Map<string, Draft>();

  add(exchange: RecordedExchange & ApiEndpoint['example']): void {
    const { request, response, scanId, number } = exchange;
    const url = URL.canParse(request.url) ? new URL(request.url) : undefined;
    const call = url && callOf(exchange, url);
    if (!call || !response) return;
    const functionName = call.functionName?.slice(0, 200) || undefined;
    const path = templateOf(url);
    const id = `${request.method} ${url.origin}${path}${functionName ? ` ${functionName}` : ''}`;
    if (!this.#drafts.has(id) && this.#drafts.size >= MAX_ENDPOINTS) return;
    const draft = this.#drafts.get(id) ?? {
      ...{ id, technology: call.technology, functionName, method: request.method, path, count: 0 },
      ...{ origin: url.origin, scheme: url.protocol.slice(0, -1), host: url.hostname },
      port: Number(url.port) || (url.protocol === 'https:' ? 443 : 80),
      example: { scanId, number },
      query: new Shape(),
      request: new Bodies(),
      responses: new Map<number, Bodies>(),
    };
    this.#drafts.set(id, draft);
    draft.count++;
    draft.query.addFields(url.searchParams);
    if (request.method !== 'GET') draft.request.add(request);
    const bodies = draft.responses.get(response.status) ?? new Bodies();
    draft.responses.set(response.status, bodies);
    bodies.add(response);
  }

  endpoints(): ApiEndpoint[] {
    return Array.from(this.#drafts.values(), ({ query, request, responses, ...rest }) => {
      const parameters = query.schema();
      return {
        ...rest,
        query: parameters.properties && parameters,
        request: request.list(),
        responses: Array.from(responses, ([status, bodies]) => ({ status, bodies: bodies.list() })).sort(
          (a, b) => a.status - b.status,
        ),
      };
    });
  }
}

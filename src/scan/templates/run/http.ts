import { randomBytes } from 'node:crypto';
import { CookieJar } from 'tough-cookie';
import { Refusal } from '@/domain/errors';
import type { HttpHeader } from '@/domain/evidence';
import { headerValues } from '@/facts/web';
import { maskUrl } from '@/facts/web-masking';
import { isHarmfulUrl } from '@/gather/web/crawl/harm';
import { reasonOf } from '@/net/status-reason';
import type { AgentReply } from '../../agents/wire';
import { bufferOf, fromBytes } from '../language/values';
import { TEMPLATE_LIMITS } from '../limits';
import type { BuiltRequest } from '../requests';
import { partName } from '../syntax';
import type { HttpSteps } from '../template';
import { lazyParts, type Answer } from './answer';
import type { Visit } from './visit';

const REDIRECTS = [301, 302, 303, 307, 308];
const HOST_HEADERS = ['host', 'x-forwarded-host', 'x-host', 'forwarded'];
const MAX_COOKIES = 100;

interface HttpAnswer extends Answer {
  reply: AgentReply;
}

/** Names are spelled as the format shows them: `X-Powered-By`. */
function headerLines(headers: HttpHeader[]): string {
  const spell = (name: string): string => name.replace(/(?<![^-])[a-z]/g, (letter) => letter.toUpperCase());
  return headers.map(({ name, value }) => `${spell(name)}: ${value}\r\n`).join('');
}

function headerOrCookie(headers: HttpHeader[], wanted: string): string | undefined {
  const values = headers.filter(({ name }) => partName(name) === wanted).map(({ value }) => value);
  if (values.length > 0) return values.join(' ');
  const cookies = headerValues(headers, 'set-cookie').map((cookie) => /^([^=;]+)=([^;]*)/.exec(cookie) ?? []);
  return cookies.findLast(([, name = '']) => partName(name.trim()) === wanted)?.[2];
}

function answerOf(request: BuiltRequest, reply: AgentReply, wantedBytes: number | undefined): HttpAnswer {
  const { status, headers, bytes } = reply;
  const head = (): string => headerLines(headers);
  const whole = (): string =>
    `HTTP/1.1 ${status} ${reasonOf(status)}\r\n${part('header')}\r\n${part('body')}`;
  const part: Answer['part'] = lazyParts(
    {
      body: () => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1'),
      header: head,
      all_headers: head,
      all: () => `${part('body')}${part('header')}`,
      raw: whole,
      response: whole,
      request() {
        const { host, pathname, search } = new URL(reply.url);
        const lines = headerLines(
          Object.entries({ host, ...request.headers }).map(([name, value]) => ({ name, value })),
        );
        return `${request.method} ${pathname}${search} HTTP/1.1\r\n${lines}\r\n${request.body}`;
      },
      status_code: () => status,
      content_length: () => Number(headerValues(headers, 'content-length')[0] ?? bytes.length),
      host: () => new URL(reply.url).origin,
      matched: () => reply.url,
      type: () => 'http',
    },
    (name) => headerOrCookie(headers, name),
  );
  const cut = bytes.length === wantedBytes ? undefined : reply.cut;
  return {
    reply,
    part,
    at: reply.url,
    gap: cut,
    cut: cut !== undefined,
    // The bytes, the reply's text and the body as a part.
    size: 3 * bytes.length,
    evidence: (focus) => [reply.evidence(focus && fromBytes(focus))],
  };
}

async function sendOne(request: BuiltRequest, block: HttpSteps, visit: Visit): Promise<HttpAnswer> {
  const { method, url, body } = request;
  const held = block.cookies ? visit.jar?.getCookieStringSync(url) : undefined;
  const cookie = [request.headers.cookie, held].filter(Boolean).join('; ');
  const headers = { ...request.headers, ...(cookie && { cookie }) };
  const maxBytes = Math.min(block.maxBytes ?? Infinity, TEMPLATE_LIMITS.bodyBytes);
  const wantedBytes = maxBytes === block.maxBytes ? maxBytes : undefined;
  const answer = await visit.ask({
    key: block.shared ? JSON.stringify([method, url, headers, body, wantedBytes]) : undefined,
    writes: method === 'POST',
    async send() {
      // A query of its own keeps a cache from giving the answer to a visitor.
      const own = HOST_HEADERS.some((name) => name in headers)
        ? `${url.includes('?') ? '&' : '?'}glacis=${randomBytes(6).readUIntBE(0, 6)}`
        : '';
      const sent = {
        url: url + own,
        method,
        headers,
        maxBytes,
        anonymous: true,
        ...(body && { body: bufferOf(body) }),
      };
      return answerOf({ ...request, headers }, await visit.wire.http(sent), wantedBytes);
    },
  });
  const cookies = block.cookies ? headerValues(answer.reply.headers, 'set-cookie') : [];
  for (const one of cookies.slice(0, MAX_COOKIES)) {
    visit.jar ??= new CookieJar(undefined, { rejectPublicSuffixes: false });
    visit.jar.setCookieSync(one, url, { ignoreError: true });
  }
  return answer;
}

/** The request to which an answer leads, if the template follows it. */
function redirected(
  request: BuiltRequest,
  { status, headers }: AgentReply,
  { redirects }: HttpSteps,
): BuiltRequest | undefined {
  if (!redirects || !REDIRECTS.includes(status)) return undefined;
  const [location] = headerValues(headers, 'location');
  if (!location || !URL.canParse(location, request.url)) return undefined;
  const [from, to] = [new URL(request.url), new URL(location, request.url)];
  if (!/^https?:$/.test(to.protocol)) return undefined;
  if (
    (redirects.sameHost && to.hostname !== from.hostname) ||
    (redirects.sameScheme && to.protocol !== from.protocol)
  )
    return undefined;
  const url = Object.assign(to, { hash: '', username: '', password: '' }).href;
  if (to.origin !== from.origin)
    throw new Refusal(
      `${maskUrl(from.href)} redirects to ${to.origin}, and templates follow no redirect out of an origin.`,
    );
  if (isHarmfulUrl(url))
    throw new Refusal(`${maskUrl(url)} may delete, pay or log out, so it was not requested.`);
  if (status >= 307 || request.method !== 'POST') return { ...request, url };
  const { 'content-type': _, ...kept } = request.headers;
  return { method: 'GET', url, headers: kept, body: '' };
}

/** Gives the last answer, where redirects are followed. */
export async function askHttp(first: BuiltRequest, block: HttpSteps, visit: Visit): Promise<Answer> {
  for (let [request, left] = [first, block.redirects?.most ?? 0]; ; left--) {
    const answer = await sendOne(request, block, visit);
    const next = left > 0 && redirected(request, answer.reply, block);
    if (!next) return answer;
    request = next;
  }
}

// Requests as they go out. Each is built twice: in outline when its template is read, so that a template which breaks
// a promise of docs/safety.md is refused whole, and again with all its values before it is sent.
import { unescape } from 'node:querystring';
import { Refusal } from '@/domain/errors';
import { isHarmfulUrl, soundsHarmful } from '@/gather/web/crawl/harm';
import { USER_AGENT } from '@/net/user-agent';
import type { Text } from './language/parse';
import { attempt, bufferOf, fromHex } from './language/values';
import { TEMPLATE_LIMITS } from './limits';
import type { HttpRequest, TcpRequest } from './template';
import { UNKNOWN } from './variables';

export type Fill = (text: Text) => string;

export interface BuiltRequest {
  method: HttpRequest['method'];
  url: string;
  headers: Record<string, string>;
  /** As bytes. */
  body: string;
}

const OVERRIDE_HEADER = /^x-(http-)?method(-override)?$/;
const OVERRIDE_FIELD = /(^|[?&"])_method(=|"\s*:\s*"|"\s+)(put|patch|delete)/i;
const HTTP_LINE = /^[a-z]+ \S+ HTTP\/\d/im;
const HARMFUL_COMMAND = /\b(flush_?(all|db)|kill|dele|rmd?|slaveof|replicaof|config\s+set)\b/i;
const HARM = 'looks as if it deletes, pays or logs out, and active checks send no such request.';

function requireSmall({ length }: string): void {
  if (length > TEMPLATE_LIMITS.sentBytes)
    throw new Refusal(`One of its requests is larger than ${TEMPLATE_LIMITS.sentBytes / 1024} KB.`);
}

function urlOf(given: string, raw: boolean, origin: string): URL {
  // In an outline, a value that is not known yet may be a path or a whole URL of the target.
  const isOpen = given.startsWith(UNKNOWN) || given.startsWith(origin + UNKNOWN);
  const written = isOpen ? `${origin}/${given.slice(given.indexOf(UNKNOWN))}` : given;
  const whole = raw && !/^https?:\/\//i.test(written) ? `${origin}/${written.replace(/^\//, '')}` : written;
  // `URL` would drop line breaks, and read bytes as characters.
  const address = whole.replace(/[^!-~\u0100]/g, (one) => `%${bufferOf(one).toString('hex').toUpperCase()}`);
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.origin !== origin || url.username || url.password)
    throw new Refusal('It requests an address outside the target. Start each path with {{BaseURL}}.');
  if (/\\|\/(\.|%2e){1,2}(\/|$)/i.test(address.replace(/[?#].*/, '')))
    throw new Refusal(
      'One of its paths has a "." or ".." step or a backslash, which would not be sent as written.',
    );
  url.hash = '';
  return url;
}

export function buildHttp(request: HttpRequest, raw: boolean, origin: string, fill: Fill): BuiltRequest {
  const [address, body] = [fill(request.address), fill(request.body)];
  const values = request.headers.map(([name, value]) => [name, fill(value)] as const);
  requireSmall(address + body + values.flat().join(''));
  const url = urlOf(address, raw, origin);
  const headers = new Map<string, string>();
  for (const [name, value] of values) {
    if (/[^\t -~\u0080-\u0100]/.test(value))
      throw new Refusal(`Its header ${name} holds a line break or a control character.`);
    if (name === 'host' && (value === url.host || value === url.hostname || value === '')) continue;
    const before = headers.get(name);
    headers.set(name, before === undefined ? value : `${before}${name === 'cookie' ? ';' : ','} ${value}`);
  }
  const agent = headers.get('user-agent');
  if (agent !== undefined) headers.set('user-agent', `${agent} ${USER_AGENT}`.trim());

  const overrides = values.some(
    ([name, value]) => OVERRIDE_HEADER.test(name) && !/^(get|head|post)$/i.test(value),
  );
  if (overrides || [url.search, body].some((text) => OVERRIDE_FIELD.test(unescape(text))))
    throw new Refusal('It overrides the method of a request.');
  const rewritten = ['x-original-url', 'x-rewrite-url'].map((name) => headers.get(name) ?? '').join(' ');
  if (isHarmfulUrl(url.href) || ((body || rewritten.trim()) && soundsHarmful(`${body} ${rewritten}`)))
    throw new Refusal(`One of its requests ${HARM}`);
  return { method: request.method, url: url.href, headers: Object.fromEntries([...headers].sort()), body };
}

/** The bytes of one input. */
export function buildInput({ data, hex }: TcpRequest['inputs'][number], fill: Fill): string {
  const text = fill(data);
  if (hex && text.includes(UNKNOWN)) return UNKNOWN;
  const bytes = hex ? attempt(() => fromHex(text.trim())) : text;
  if (bytes === undefined) throw new Refusal('One of its inputs has the type hex, but is not hexadecimal.');
  return bytes;
}

/** Takes all that has been sent on a connection, since a word may be spread over several inputs. */
export function checkSent(bytes: string): void {
  requireSmall(bytes);
  if (HTTP_LINE.test(bytes))
    throw new Refusal('It sends HTTP as raw bytes. Write such a request in an "http" block.');
  if (soundsHarmful(bytes) || HARMFUL_COMMAND.test(bytes)) throw new Refusal(`One of its inputs ${HARM}`);
}

/** A look-up of any other name would tell an outside server of the scan. */
export function buildName(text: Text, host: string, fill: Fill): string {
  const name = fill(text).toLowerCase().replace(/\.$/, '');
  if (name === host || name.endsWith(`.${host}`)) return name;
  throw new Refusal('It looks up a name outside the target. End each name with {{FQDN}}.');
}

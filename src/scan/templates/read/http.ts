import { Refusal } from '@/domain/errors';
import { AGENT_METHODS } from '../../agents/wire';
import { parseText } from '../language/parse';
import { TEMPLATE_LIMITS } from '../limits';
import type { HttpRequest, HttpSteps } from '../template';
import type { Section } from './section';

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
/** The client frames each request, and every request names its scan. */
const OWN_HEADERS = ['content-length', 'connection', 'keep-alive', 'x-glacis-scan'];
const UNSAFE_HEADERS = ['transfer-encoding', 'upgrade', 'expect'];

function methodOf(written: string): HttpRequest['method'] {
  const method = AGENT_METHODS.find((one) => one === written.toUpperCase());
  if (method) return method;
  throw new Refusal(
    `It uses the method ${written.slice(0, 40)}, and templates may use only ${AGENT_METHODS.join(', ')}.`,
  );
}

function headersOf(pairs: [name: string, value: string][]): HttpRequest['headers'] {
  return pairs.flatMap(([written, value]): HttpRequest['headers'] => {
    const name = written.toLowerCase();
    if (!HEADER_NAME.test(name)) throw new Refusal(`"${written.slice(0, 80)}" is not the name of a header.`);
    if (UNSAFE_HEADERS.includes(name))
      throw new Refusal(`It sets the header ${written}, which changes how HTTP is framed.`);
    return OWN_HEADERS.includes(name) ? [] : [[name, parseText(value.trim())]];
  });
}

function readRaw(raw: string, block: Section, shared: HttpRequest['headers']): HttpRequest {
  const text = raw.trimStart();
  const gap = /\n[ \t]*\r?\n/.exec(text);
  const lines = text.slice(0, gap?.index).trimEnd().split(/\r?\n/);
  while (lines[0]?.startsWith('@')) {
    const [annotation = ''] = (lines.shift() ?? '').split(':');
    if (annotation !== '@timeout')
      block.fault('raw', `has the annotation ${annotation.slice(0, 40)}, which does not run`);
  }
  const [, method, address = ''] =
    /^(\S+) (?:(.*) )?HTTP\/(?:1\.[01]|2(?:\.0)?)$/.exec(lines.shift()?.trimEnd() ?? '') ?? [];
  if (!method) block.fault('raw', 'must start with a line such as GET / HTTP/1.1');
  const pairs = lines.map((line): [string, string] => {
    const colon = line.indexOf(':');
    return colon > 0
      ? [line.slice(0, colon), line.slice(colon + 1)]
      : block.fault('raw', 'has a header with no colon');
  });
  // The last line break is YAML's. The lines of a multipart body must end as HTTP's do.
  const body = gap ? text.slice(gap.index + gap[0].length).replace(/\r?\n$/, '') : '';
  const isMultipart = pairs.some(
    ([name, value]) => /^content-type$/i.test(name) && /multipart\//i.test(value),
  );
  return {
    method: methodOf(method),
    address: parseText(address.trim()),
    headers: [...headersOf(pairs), ...shared],
    body: parseText(isMultipart ? `${body}\n`.replace(/\r?\n/g, '\r\n') : body),
  };
}

function redirectsOf(block: Section): HttpSteps['redirects'] {
  const [any, sameHost] = [block.flag('redirects'), block.flag('host-redirects')];
  const most = Math.min(block.number('max-redirects') || Infinity, TEMPLATE_LIMITS.redirects);
  return any || sameHost ? { most, sameHost: !any, sameScheme: block.flag('protocol-redirects') } : undefined;
}

export function readHttp(block: Section): HttpSteps {
  const raw = block.has('raw');
  if (raw === block.has('path')) throw new Refusal(`"${block.path}" must have either "path" or "raw".`);
  if (raw && block.has('body')) block.fault('body', 'goes only with "path"');
  const given = block.section('headers');
  const headers = headersOf(given.keys.map((name) => [name, given.text(name) ?? '']));
  const [method, body] = [methodOf(block.prose('method') ?? 'GET'), parseText(block.text('body') ?? '')];
  return {
    protocol: 'http',
    requests: raw
      ? block.texts('raw').map((one) => readRaw(one, block, headers))
      : block.texts('path').map((path) => ({ method, address: parseText(path.trim()), headers, body })),
    raw,
    redirects: redirectsOf(block),
    cookies: !block.flag('disable-cookie'),
    maxBytes: block.number('max-size') || undefined,
    shared: !block.flag('disable-http-cache'),
  };
}

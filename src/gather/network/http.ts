// HTTP/1.0 on a bare conversation: devices that a strict client turns away must be named too.
import type { HttpHeader } from '@/domain/evidence';
import { converse, type Peer } from '@/net/conversation';
import { describeEndpoint } from '@/net/dial';
import { USER_AGENT } from '@/net/user-agent';
import { quote, unclear } from './wire';

const HEAD_END = /\r?\n\r?\n/;
const MAX_HEADERS = 200;

export interface PlainResponse {
  status: number;
  /** With lower-case names. */
  headers: HttpHeader[];
  body: string;
}

export function httpRequest(peer: Peer, path: string, json?: string): string {
  const label = peer.guard.rules.scanLabel;
  const lines = [
    `${json ? 'POST' : 'GET'} ${path} HTTP/1.0`,
    `Host: ${describeEndpoint(peer).replace(peer.tls ? /:443$/ : /:80$/, '')}`,
    `User-Agent: ${USER_AGENT}`,
    'Accept: */*',
    label && `X-Glacis-Scan: ${quote(label)}`,
    json && `Content-Type: application/json\r\nContent-Length: ${json.length}`,
  ];
  return `${lines.filter(Boolean).join('\r\n')}\r\n\r\n${json ?? ''}`;
}

/** Frames a response, of whose body at most `maxBody` bytes are wanted. Without a length it ends with the connection. */
export function responseLength(received: string, maxBody = Infinity): number | undefined {
  const gap = HEAD_END.exec(received);
  if (!gap) return undefined;
  const declared = /^content-length: *(\d+)/im.exec(received.slice(0, gap.index))?.[1];
  return gap.index + gap[0].length + Math.min(Number(declared ?? Infinity), maxBody);
}

export function parseResponse(text: string): PlainResponse | undefined {
  const status = /^HTTP\/1\.\d (\d{3})/.exec(text)?.[1];
  if (!status) return undefined;
  const gap = HEAD_END.exec(text);
  const lines = text.slice(0, gap?.index).split(/\r?\n/, MAX_HEADERS);
  const headers = lines.flatMap((line) => {
    const [, name, value = ''] = /^([\w-]+):(.*)/.exec(line) ?? [];
    return name ? [{ name: name.toLowerCase(), value: quote(value) }] : [];
  });
  return { status: Number(status), headers, body: gap ? text.slice(gap.index + gap[0].length) : '' };
}

export function request(
  peer: Peer,
  path: string,
  { json, maxBody = 4096 }: { json?: string; maxBody?: number } = {},
): Promise<PlainResponse> {
  return converse(peer, async (talk) => {
    talk.send(httpRequest(peer, path, json));
    const reply = await talk.listen((received) => responseLength(received, maxBody));
    return parseResponse(reply) ?? unclear(peer, reply);
  });
}

/** The first text field of that name. A body that was read only in part is no JSON any more. */
export function jsonField(body: string, name: string): string | undefined {
  const value = new RegExp(`"${name}"\\s*:\\s*"([^"]{0,100})"`).exec(body)?.[1];
  return value === undefined ? undefined : quote(value);
}

import type { HttpHeader } from '@/domain/evidence';
import { MAX_RECORDED_BODY, type RecordedExchange } from '@/domain/exchange';
import { findLeaks, isNeverKept, maskLeaks } from '@/facts/capture-leaks';
import { maskSecrets } from '@/facts/secrets';
import { createRedactor, type Redactor } from '../web/redactor';

/** Of each body, the checks read this much. */
export const MAX_JUDGED_BODY = 1024 ** 2;
const MAX_URL_LENGTH = 8192;
const MAX_HEADERS = 200;
/** Masked along with the part that is kept, so that a secret on its edge is still recognised. */
const MARGIN = 4096;

/** An exchange as a capture holds it: not masked, with lower-case header names. A binary body is absent. */
export interface SeenExchange extends Omit<RecordedExchange, 'purpose'> {
  /** The capture lacks some or all of the answer's body. */
  isPartial?: boolean;
}

/** Undefined for what is not an address on the web. A WebSocket opens with an HTTP request. */
export function webUrlOf(text: string): string | undefined {
  const given = text.slice(0, MAX_URL_LENGTH).replace(/^ws/i, 'http');
  const href = URL.canParse(given) ? new URL(given).href : '';
  return /^https?:/.test(href) ? href.replace(/#.*/, '') : undefined;
}

export function textOfBody(bytes: Buffer): string | undefined {
  const start = bytes.subarray(0, MAX_JUDGED_BODY);
  const text = start.includes(0) ? '' : start.toString();
  // oxlint-disable-next-line no-control-regex
  return !text || /[\x01-\x08]/.test(text.slice(0, 200)) ? undefined : text;
}

function maskText(text: string, redactor: Redactor): string {
  return redactor.body(maskLeaks(text, findLeaks(text).filter(isNeverKept)));
}

/** The tokens in an exchange's headers are masked wherever else it repeats them. */
function redactorFor({ request, response }: SeenExchange): Redactor {
  const redactor = createRedactor();
  for (const { name, value } of [...request.headers, ...(response?.headers ?? [])]) {
    if (!/cookie|authorization|token|api-?key/.test(name)) continue;
    const values = name === 'set-cookie' ? value.replace(/;.*/g, '') : value;
    for (const [token] of values.matchAll(/(?<=^|[ =])(?=[\w.~+/%-]{0,200}\d)[\w.~+/%-]{16,}(?==*(;|$))/gm))
      redactor.learn(token);
  }
  return redactor;
}

type Parts = { headers: HttpHeader[]; body?: string };

export function toRecord(seen: SeenExchange): RecordedExchange {
  const { time, milliseconds, request, response, error } = seen;
  const redactor = redactorFor(seen);
  const parts = ({ headers, body }: Parts): Parts => ({
    headers: redactor
      .headers(headers.slice(0, MAX_HEADERS))
      .map(({ name, value }) => ({ name, value: maskSecrets(value).slice(0, MAX_URL_LENGTH) })),
    body: body && maskText(body.slice(0, MAX_RECORDED_BODY + MARGIN), redactor).slice(0, MAX_RECORDED_BODY),
  });
  return {
    time,
    milliseconds: Math.min(Math.max(0, milliseconds), 2 ** 31 - 1),
    purpose: 'capture',
    request: { ...request, url: maskCapturedUrl(request.url, redactor), ...parts(request) },
    ...(response && { response: { ...response, ...parts(response) } }),
    ...(error && { error: maskText(error, redactor) }),
  };
}

/** The origin is spared, so that the result is still a URL. */
export function maskCapturedUrl(url: string, redactor = createRedactor(), hides = isNeverKept): string {
  const [, origin = '', rest = ''] = /^(\w+:\/\/[^/]*)?(.*)$/s.exec(redactor.url(url)) ?? [];
  return origin + maskSecrets(maskLeaks(rest, findLeaks(rest).filter(hides)));
}

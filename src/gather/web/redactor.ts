import type { HttpHeader } from '@/domain/evidence';
import { maskSecrets } from '@/facts/secrets';
import { MASK, maskHeaders, maskUrlExcept } from '@/facts/web-masking';

/** A shorter value would be found all over any page. Such values are masked by their field's name. */
const MIN_SECRET_LENGTH = 4;
/** A shorter stretch would be found in any picture that a page holds as Base64. */
const MIN_BASE64_LENGTH = 8;
const MAX_LEARNED = 200;
const NAME = String.raw`(?:passw(?:or)?d|pass|pwd|secret|token|[_-]key|apikey|csrf|xsrf|sess(?:ion)?_?id|sectok|nonce|otp|cv[vc]|authorization)`;
/** `password=…` in a form or a settings file, and `"token": "…"` in JSON or a script. */
const ASSIGNED = new RegExp(
  String.raw`(${NAME}[\w\]-]{0,20}(?:%5D)?["']?[ \t]{0,8}(?:=>|[:=])[ \t]{0,8})("[^"\n]{1,4096}"|'[^'\n]{1,4096}'|[^\s"'&<>,;{[]+)`,
  'gi',
);
/** A header that a page repeats. `ASSIGNED` alone would take the scheme for its value. */
const AFTER_SCHEME =
  /(authorization["'\]]{0,2}[ \t]{0,8}(?:=>|[:=])[ \t]{0,8})(?:basic|bearer|token|negotiate|ntlm)[ \t]{1,8}(?=[\w+/.~*-])/gi;
const SECRET_TAG = new RegExp(String.raw`(?:name|type)=["']?[^\s"'>]{0,60}${NAME}`, 'i');
const JWT = /\beyJ[\w-]{8,4096}\.[\w-]{8,8192}\.[\w-]*/g;
const URL_PASSWORD = /(:\/\/[^\s:/@"']{0,100}:)[^\s/@"']{1,200}@/g;
/** Markup, quotes, a path that climbs or our name: what a probe sent, and no token. */
const PROBE_INPUT = /glacis|\.\.|[<>'"{]|%(3C|3E|27|22|7B|20|0D|0A)/i;

export interface Redactor {
  /** A value that the user gave. */
  keep(secret: string): void;
  /** A value that the site handed out. Only the latest are remembered. */
  learn(secret: string): void;
  hideHeader(name: string): void;
  /** Masks the known secrets only. */
  text(text: string): string;
  /** Whether it holds a value that the user gave. */
  reveals(text: string): boolean;
  /** As `text`, in each string of some plain data. */
  deep<Data>(data: Data): Data;
  url(url: string, isProbe?: boolean): string;
  headers(headers: readonly HttpHeader[]): HttpHeader[];
  /** Also masks what looks like a secret, or is named like one. */
  body(text: string): string;
}

/**
 * Base64 of a longer text, such as `user:password`, spells a value in one of three ways, by its offset. Each leaves
 * out the characters that also depend on the value's neighbours.
 */
function inBase64(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const stretches = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  return stretches
    .filter(({ length }) => length >= MIN_BASE64_LENGTH)
    .flatMap((one) => [one, encodeURIComponent(one), one.replaceAll('+', '-').replaceAll('/', '_')]);
}

/** The ways in which a request or a page may spell a value. */
function spellings(secret: string): string[] {
  const formEncoded = new URLSearchParams({ '': secret }).toString().slice(1);
  const json = JSON.stringify(secret).slice(1, -1);
  const html = secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const quoted = html.replaceAll('"', '&quot;');
  return [
    ...[secret, formEncoded, encodeURIComponent(Buffer.from(secret).toString())],
    ...[json, json.replaceAll('/', '\\/'), html, quoted],
    ...['&#39;', '&#039;', '&#x27;'].map((apostrophe) => quoted.replaceAll("'", apostrophe)),
    ...inBase64(secret),
  ];
}

function maskNamed(text: string): string {
  return text
    .replace(AFTER_SCHEME, '$1')
    .replace(ASSIGNED, (_, name: string, value: string) => {
      const quote = /^["']/.exec(value)?.[0] ?? '';
      return name + quote + MASK + quote;
    })
    .replace(/<(?:input|meta)\b[^<>]{0,2000}>/gi, (tag) =>
      SECRET_TAG.test(tag)
        ? tag.replace(/\b(value|content)=("[^"]*"|'[^']*'|[^\s>]+)/gi, `$1="${MASK}"`)
        : tag,
    )
    .replace(JWT, MASK)
    .replace(URL_PASSWORD, `$1${MASK}@`);
}

/** Keeps a scan's credentials and session out of everything that leaves it. */
export function createRedactor(): Redactor {
  const kept = new Set<string>();
  const learned = new Set<string>();
  const hiddenHeaders = new Set<string>();
  let known: string[] | undefined;

  function add(set: Set<string>, secret: string): void {
    if (secret.length < MIN_SECRET_LENGTH || set.has(secret)) return;
    set.add(secret);
    known = undefined;
  }

  function text(value: string): string {
    known ??= [...new Set([...[...kept].flatMap(spellings), ...learned])].sort((a, b) => b.length - a.length);
    // The origin is spared: a password that is also a word of the host's name must not break the address.
    const origin = /^https?:\/\/[\w.:[\]-]+(?=\/|$)/.exec(value)?.[0] ?? '';
    return origin + known.reduce((rest, secret) => rest.replaceAll(secret, MASK), value.slice(origin.length));
  }

  return {
    keep: (secret) => add(kept, secret),
    learn(secret) {
      add(learned, secret);
      const [oldest = ''] = learned;
      if (learned.size > MAX_LEARNED) learned.delete(oldest);
    },
    hideHeader: (name) => void hiddenHeaders.add(name),
    text,
    reveals: (value) => [...kept].flatMap(spellings).some((secret) => value.includes(secret)),
    deep: (data) =>
      JSON.parse(JSON.stringify(data), (key, value: unknown) =>
        typeof value === 'string' && !['kind', 'language', 'type'].includes(key) ? text(value) : value,
      ),
    url: (url, isProbe) => text(maskUrlExcept(url, (value) => !!isProbe && PROBE_INPUT.test(value))),
    headers: (headers) =>
      maskHeaders(headers).map(({ name, value }) => ({
        name,
        value: hiddenHeaders.has(name) ? MASK : text(value),
      })),
    body: (value) => maskNamed(maskSecrets(text(value))),
  };
}

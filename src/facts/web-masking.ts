import type { HttpHeader } from '@/domain/evidence';

export const MASK = '***';
const SECRET_NAME =
  /token|secret|key|auth|sess|pass|pwd|csrf|xsrf|jwt|signature|ticket|^(sid|sig|code|state|otp)$/i;
const URL_HEADERS = ['location', 'content-location', 'referer', 'refresh', 'link'];
/** Their names look secret, but their values are not. */
const PUBLIC_HEADERS = ['www-authenticate', 'proxy-authenticate'];
const LONG_ENOUGH_FOR_A_TOKEN = 20;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

function looksRandom(segment: string): boolean {
  return segment
    .split(/[^a-z\d]/i)
    .some(
      (run) =>
        run.length >= LONG_ENOUGH_FOR_A_TOKEN && /\d/.test(run) && /[a-z]/.test(run) && /[A-Z]/.test(run),
    );
}

function maskParameter(parameter: string, isOurs?: (value: string) => boolean): string {
  const split = parameter.indexOf('=') + 1;
  const [name, value] = [parameter.slice(0, split), parameter.slice(split)];
  const secret =
    SECRET_NAME.test(name.slice(0, -1)) || (value.length >= LONG_ENOUGH_FOR_A_TOKEN && !isOurs?.(value));
  return secret && value ? name + MASK : parameter;
}

/** Drops credentials and the fragment from an absolute or relative URL, and masks what may be a token. */
export function maskUrl(url: string): string {
  return maskUrlExcept(url);
}

/** As `maskUrl`, but a long value stays if `isOurs`: a probe's own input is the proof. */
export function maskUrlExcept(url: string, isOurs?: (value: string) => boolean): string {
  const mask = (parameter: string): string => maskParameter(parameter, isOurs);
  const [, origin = '', path = '', query] =
    /^((?:[a-z]+:)?\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/i.exec(url) ?? [];
  const segments = path.split('/').map((segment) => {
    if (segment.length < LONG_ENOUGH_FOR_A_TOKEN && !segment.includes(';')) return segment;
    const [name = '', ...parameters] = segment.split(';');
    return [looksRandom(name) ? MASK : name, ...parameters.map(mask)].join(';');
  });
  const search = query === undefined ? '' : `?${query.split('&').map(mask).join('&')}`;
  return origin.replace(/\/\/.*@/, '//') + segments.join('/') + search;
}

function maskValue(name: string, value: string): string {
  // Firefox joins several Set-Cookie headers with line breaks.
  if (name === 'set-cookie') return value.replace(/^([^=;\n]*=)?[^;\n]*/gm, `$1${MASK}`);
  if (name === 'cookie') return value.replace(/([^=;]*=)?[^;]+/g, `$1${MASK}`);
  if (URL_HEADERS.includes(name)) return value.replace(/[^\s<>]+/g, maskUrl);
  return SECRET_NAME.test(name) && !PUBLIC_HEADERS.includes(name) ? MASK : value;
}

/** Lower-cases the names, and masks cookie values, credentials and URL tokens. */
export function maskHeaders(headers: readonly HttpHeader[]): HttpHeader[] {
  return headers.map((header) => {
    const name = header.name.toLowerCase();
    return { name, value: maskValue(name, header.value) };
  });
}

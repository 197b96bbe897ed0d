import type { Certificate, HttpHeader } from '@/domain/evidence';
import { areaOf } from '@/domain/place';
import { defineFact } from './query';
import type { Cookie } from './web-cookies';
import type { WebDocument } from './web-document';
import { maskHeaders, maskUrl } from './web-masking';

/** One request and its answer. Each hop of a redirect is a page of its own. */
export interface WebResponse {
  /** Absent for GET. */
  method?: string;
  url: string;
  status: number;
  /** With lower-case names. */
  headers: HttpHeader[];
  requestHeaders: HttpHeader[];
}

export interface ScriptSecret {
  /** The script's URL; absent for an inline script. */
  scriptUrl?: string;
  patternId: string;
  label: string;
  masked: string;
  line: number;
}

/** The certificate that one address of a host presented. */
export interface ServedCertificate {
  origin: string;
  address: string;
  certificate: Certificate;
  /** ISO 8601. */
  observedAt: string;
  matchesHost: boolean;
  /** Why the chain leads to no trusted authority. The certificate's own dates and names are no part of it. */
  distrust?: string;
}

export const webResponse = defineFact<WebResponse>('web.response');
export const webCookies = defineFact<Cookie[]>('web.cookies');
/** Null where the response is not an HTML page. */
export const webDocument = defineFact<WebDocument | null>('web.document');
export const webScriptSecrets = defineFact<ScriptSecret[]>('web.script-secrets');
/** Empty for a page served without TLS. */
export const webCertificates = defineFact<ServedCertificate[]>('web.certificates');
/** The page, asked for again with an `Origin` header that names a site that cannot exist. */
export const webCorsProbe = defineFact<WebResponse>('web.cors-probe');

/** Masks cookie values, credentials and URL tokens, so that the result may be kept as evidence. */
export function buildResponse(seen: {
  url: string;
  status: number;
  headers: HttpHeader[];
  requestHeaders?: HttpHeader[];
}): WebResponse {
  return {
    url: maskUrl(seen.url),
    status: seen.status,
    headers: maskHeaders(seen.headers),
    requestHeaders: maskHeaders(seen.requestHeaders ?? []),
  };
}

export function headerValues(headers: readonly HttpHeader[], name: string): string[] {
  return headers.filter((header) => header.name === name).map((header) => header.value);
}

export function mediaTypeOf(headers: readonly HttpHeader[]): string | undefined {
  return headerValues(headers, 'content-type').at(-1)?.split(';')[0]?.trim().toLowerCase();
}

/** The areas of the subject for one page. Only certificate findings lie at the origin; the rest lie at the URL. */
export function pageAreas(url: string): string[] {
  return [areaOf({ kind: 'url', url: maskUrl(url) }), areaOf({ kind: 'origin', origin: url })];
}

export function isGone(status: number): boolean {
  return status === 404 || status === 410;
}

/** Why a response with this status says nothing about the page behind it, if so. */
export function whyBlocked(url: string, status: number): string | undefined {
  if (status < 400 || isGone(status)) return undefined;
  return `${maskUrl(url)} answered with status ${status}, so the page itself was not seen.`;
}

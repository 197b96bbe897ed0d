import { urlPattern } from '@/domain/place';
import { answer, Incomplete } from './query';
import type { Subject } from './subject';
import {
  pageAreas,
  webCookies,
  webDocument,
  webResponse,
  webScriptSecrets,
  type ScriptSecret,
  type WebResponse,
} from './web';
import type { Cookie } from './web-cookies';
import type { WebDocument } from './web-document';
import { maskUrl } from './web-masking';

/** One page as a user's browser saw it. This is all that leaves the browser when they save it. */
export interface Inspection {
  response: Omit<WebResponse, 'requestHeaders'>;
  cookies: Cookie[];
  document: WebDocument | null;
  secrets: ScriptSecret[];
  /** Why only part of the page's elements were read. */
  documentGap?: string;
  /** Why not all of its scripts were read. */
  scriptGap?: string;
}

export const MAX_INSPECTED_ELEMENTS = 2000;

/** Those that the checks read. Any other header of a logged-in page may say who its user is. */
const KEPT_HEADERS = [
  'content-security-policy',
  'content-security-policy-report-only',
  'content-type',
  'referrer-policy',
  'server',
  'strict-transport-security',
  'x-aspnet-version',
  'x-aspnetmvc-version',
  'x-content-type-options',
  'x-frame-options',
  'x-generator',
  'x-powered-by',
];

/** No query, fragment, record id or token. A finding's place holds none of them either. */
export function bareUrl(url: string): string {
  return urlPattern(maskUrl(url));
}

/** Leaves only what the checks need. The browser does it before sending, and the server again on arrival. */
export function minimise({ response, document, secrets, ...rest }: Inspection): Inspection {
  const headers = response.headers
    .filter(({ name }) => KEPT_HEADERS.includes(name))
    // A policy's reporting address often carries a key.
    .map(({ name, value }) => ({ name, value: value.replace(/\?[^\s;,]+/g, '') }));
  return {
    ...rest,
    response: { url: bareUrl(response.url), status: response.status, headers },
    document: document && {
      ...document,
      resources: document.resources.map((resource) => ({ ...resource, url: bareUrl(resource.url) })),
      forms: document.forms.map((form) => ({ ...form, action: bareUrl(form.action) })),
    },
    secrets: secrets.map((secret) => ({
      ...secret,
      scriptUrl: secret.scriptUrl && bareUrl(secret.scriptUrl),
    })),
  };
}

export function subjectOf(inspection: Inspection): Subject {
  const { response, cookies, document, secrets, documentGap, scriptGap } = inspection;
  return {
    areas: pageAreas(response.url),
    answerers: [
      answer(webResponse, () => ({ ...response, requestHeaders: [] })),
      answer(webCookies, () => cookies),
      answer(webDocument, () => (documentGap ? new Incomplete(document, documentGap) : document)),
      answer(webScriptSecrets, () => (scriptGap ? new Incomplete(secrets, scriptGap) : secrets)),
    ],
  };
}

import type { Evidence } from '@/domain/evidence';
import { headerValues, isGone, type WebResponse } from '@/facts/web';
import type { WebDocument } from '@/facts/web-document';
import { parsePolicies, type Policy } from '@/facts/web-policies';
import type { Hit, Verdict } from './check';

export const NOT_HTTPS = { notApplicable: 'The page is not served over HTTPS.' };

export function isHttps(url: string): boolean {
  return url.startsWith('https:');
}

export function isRedirect({ status, headers }: WebResponse): boolean {
  return status >= 300 && status < 400 && headerValues(headers, 'location').length > 0;
}

/** Browsers treat loopback as secure, since nothing sent there crosses a network. */
export function crossesNetworkInClear(url: string): boolean {
  return !isHttps(url) && !/^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
}

export function withoutContent(response: WebResponse): Verdict | undefined {
  if (isGone(response.status)) return { notApplicable: 'The page does not exist.' };
  if (isRedirect(response)) return { notApplicable: 'The URL only redirects.' };
  return response.status === 204 ? { notApplicable: 'The response has no content.' } : undefined;
}

/** The judge of a check that applies only to HTML pages that exist. */
export function onHtml(
  judge: (response: WebResponse, page: WebDocument) => Verdict,
): (facts: { response: WebResponse; page: WebDocument | null }) => Verdict {
  return ({ response, page }) =>
    withoutContent(response) ??
    (page ? judge(response, page) : { notApplicable: 'The response is not an HTML page.' });
}

export function exchange(
  { method = 'GET', url, status, headers, requestHeaders }: WebResponse,
  ...highlight: string[]
): Evidence {
  return {
    kind: 'http',
    request: { method, url, headers: requestHeaders },
    response: { status, headers },
    highlight,
  };
}

export function table(caption: string, columns: string[], rows: string[][]): Evidence {
  return { kind: 'table', caption, columns, rows };
}

export function hitAt(response: WebResponse, message: string, evidence: Evidence[], item?: string): Hit {
  return {
    place: { kind: 'url', url: response.url, ...(item !== undefined && { item }) },
    message,
    evidence,
  };
}

export function headerPolicies({ headers }: WebResponse): Policy[] {
  return headerValues(headers, 'content-security-policy').flatMap(parsePolicies);
}

export function enforcedPolicies(response: WebResponse, page: WebDocument): Policy[] {
  return [...headerPolicies(response), ...page.metaPolicies.flatMap(parsePolicies)];
}

import { headerValues, webResponse, webDocument } from '@/facts/web';
import { defineCheck } from '../check';
import { enforcedPolicies, exchange, hitAt, onHtml } from '../web-pages';

const REPORT_ONLY = 'content-security-policy-report-only';

export const missingCsp = defineCheck({
  id: 'missing-csp',
  kind: 'web',
  title: 'No Content Security Policy',
  risk: 'HARDENING',
  cwe: [693],
  standards: ['A05:2021'],
  summary: 'The page enforces no Content Security Policy.',
  description: `A policy limits where scripts may come from. Without one, any markup that an attacker gets into the
page can run code as the visitor.`,
  recommendation: `Start from a strict policy and add the sources that the page needs. Try it as
\`Content-Security-Policy-Report-Only\` first, then enforce it.

\`\`\`http
Content-Security-Policy: default-src 'self'; object-src 'none'; base-uri 'none'
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response, page) => {
    if (enforcedPolicies(response, page).length > 0) return [];
    const message =
      headerValues(response.headers, REPORT_ONLY).length > 0
        ? 'The page has only a report-only policy, which blocks nothing.'
        : 'The page has no policy, in a header or a meta tag.';
    return [hitAt(response, message, [exchange(response, REPORT_ONLY)])];
  }),
});

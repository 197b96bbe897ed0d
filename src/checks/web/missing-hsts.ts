import { headerValues, webResponse } from '@/facts/web';
import { parseHstsMaxAge } from '@/facts/web-policies';
import { defineCheck } from '../check';
import { exchange, hitAt, isHttps, NOT_HTTPS } from '../web-pages';

const HEADER = 'strict-transport-security';
const MIN_SECONDS = 180 * 86_400;

export const missingHsts = defineCheck({
  id: 'missing-hsts',
  kind: 'web',
  title: 'Missing or short-lived HSTS',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N',
  cwe: [319],
  standards: ['A05:2021'],
  summary: 'The response does not tell browsers to keep to HTTPS for at least 180 days.',
  description: `Without Strict-Transport-Security, a typed address or an old link may first go out over plain HTTP.
An attacker on the network can answer that request and keep the visitor off HTTPS.`,
  recommendation: `Send the header on every HTTPS response, redirects included. Add \`includeSubDomains\` once every
subdomain serves HTTPS.

\`\`\`nginx
add_header Strict-Transport-Security "max-age=31536000" always;
\`\`\``,
  needs: { response: webResponse() },
  judge({ response }) {
    if (!isHttps(response.url)) return NOT_HTTPS;
    const [header] = headerValues(response.headers, HEADER);
    const seconds = parseHstsMaxAge(header ?? '');
    const evidence = [exchange(response, HEADER)];
    if (header === undefined) return [hitAt(response, 'The response has no HSTS header.', evidence)];
    if (seconds === undefined)
      return [hitAt(response, 'Browsers ignore the HSTS header, as it has no valid max-age.', evidence)];
    if (seconds >= MIN_SECONDS) return [];
    const hit = hitAt(response, `Browsers forget the HSTS header after ${seconds} seconds.`, evidence);
    return [seconds === 0 ? hit : { ...hit, risk: 'HARDENING' }];
  },
});

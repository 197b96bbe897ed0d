import { webResponse } from '@/facts/web';
import { defineCheck } from '../check';
import { exchange, hitAt, isHttps, isRedirect } from '../web-pages';

export const cleartextHttp = defineCheck({
  id: 'cleartext-http',
  kind: 'web',
  title: 'Page served over plain HTTP',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:H/A:N',
  cwe: [319],
  standards: ['A02:2021'],
  summary: 'The URL answers over plain HTTP and does not redirect to HTTPS.',
  description: `Anyone on the path, such as the operator of a Wi-Fi network, can read the page, change it and take
the cookies that travel with it.`,
  recommendation: `Serve the site over HTTPS, and let the HTTP port do nothing but redirect.

\`\`\`nginx
server {
  listen 80;
  return 301 https://$host$request_uri;
}
\`\`\``,
  needs: { response: webResponse() },
  judge({ response }) {
    if (isHttps(response.url)) return { notApplicable: 'The URL was asked for over HTTPS.' };
    // Where a redirect leads is judged as a page of its own.
    if (isRedirect(response)) return [];
    return [
      hitAt(response, `The URL answered over plain HTTP with status ${response.status}.`, [
        exchange(response),
      ]),
    ];
  },
});

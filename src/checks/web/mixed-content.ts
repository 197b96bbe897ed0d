import { webResponse, webDocument } from '@/facts/web';
import { defineCheck } from '../check';
import { crossesNetworkInClear, enforcedPolicies, isHttps, NOT_HTTPS, onHtml } from '../web-pages';
import { hitsByHost } from '../web-resources';

export const mixedContent = defineCheck({
  id: 'mixed-content',
  kind: 'web',
  title: 'Mixed content',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N',
  cwe: [319],
  standards: ['A02:2021'],
  summary: 'An HTTPS page refers to resources over plain HTTP.',
  description: `Current browsers block such scripts, styles and frames, which breaks the page, and try to upgrade
media. Clients that do load them let anyone on the network change the page.`,
  recommendation: `Load every resource over HTTPS. Until all links are changed, the policy \`upgrade-insecure-requests\`
makes browsers do so.

\`\`\`html
<script src="https://static.example.com/app.js"></script>
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response, page) => {
    if (!isHttps(response.url)) return NOT_HTTPS;
    if (enforcedPolicies(response, page).some((policy) => policy.has('upgrade-insecure-requests'))) return [];
    const cleartext = page.resources.filter(({ url }) => crossesNetworkInClear(url));
    return hitsByHost(response, cleartext, (host, own) => ({
      message: `The page refers to ${host} over plain HTTP.`,
      risk: own.every(({ kind }) => kind === 'media') ? 'HARDENING' : 'LOW',
    }));
  }),
});

import { addedHeaders } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const headerInjection = defineCheck({
  id: 'header-injection',
  kind: 'web',
  title: 'Response header injection',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  cwe: [113, 93],
  standards: ['A03:2021'],
  summary: "A line break in a request's value adds a header to the response.",
  description: `A link can then set cookies, loosen the site's security headers, or end the headers and supply a page
of its own. A cache may pass the result on to other visitors.`,
  recommendation: `Encode values before they go into a header. In nginx, \`$uri\` is decoded and \`$request_uri\` is not.

\`\`\`nginx
return 301 https://example.com$request_uri;
\`\`\``,
  needs: { trials: addedHeaders() },
  judge: ({ trials }) =>
    judgeTrials(trials, ({ item, header }) => ({
      message: `A line break in ${item} added the header ${header} to the response.`,
    })),
});

import { headerValues, webResponse, webDocument } from '@/facts/web';
import { defineCheck } from '../check';
import { exchange, hitAt, onHtml, table } from '../web-pages';

const LEAKY = ['unsafe-url', 'no-referrer-when-downgrade'];
const SAFE = /^(no-referrer|same-origin|(strict-)?origin(-when-cross-origin)?)$/;

export const leakyReferrerPolicy = defineCheck({
  id: 'leaky-referrer-policy',
  kind: 'web',
  title: 'Referrer policy leaks full URLs',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N',
  cwe: [200],
  standards: ['A01:2021', 'A05:2021'],
  summary: 'The page tells browsers to send its full URL to other sites.',
  description: `Each linked site and each outside resource learns the page's path and query, with any token or
search term in them. By default, browsers send other sites only the origin.`,
  recommendation: `Remove the policy, or set one that keeps the path to your own origin.

\`\`\`http
Referrer-Policy: strict-origin-when-cross-origin
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response, { metaReferrer = '' }) => {
    // The last value that a browser knows wins, and the meta tag comes after the header.
    const policy = [...headerValues(response.headers, 'referrer-policy').join().split(','), metaReferrer]
      .map((value) => value.trim().toLowerCase())
      .findLast((value) => LEAKY.includes(value) || SAFE.test(value));
    if (!policy || !LEAKY.includes(policy)) return [];
    const evidence = [exchange(response, 'referrer-policy')];
    if (metaReferrer) evidence.push(table('Meta tag', ['Referrer policy'], [[metaReferrer]]));
    return [hitAt(response, `The referrer policy is ${policy}.`, evidence)];
  }),
});

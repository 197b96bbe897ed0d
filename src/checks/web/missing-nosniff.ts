import { headerValues, webResponse } from '@/facts/web';
import { defineCheck } from '../check';
import { exchange, hitAt, withoutContent } from '../web-pages';

const HEADER = 'x-content-type-options';

export const missingNosniff = defineCheck({
  id: 'missing-nosniff',
  kind: 'web',
  title: 'Content type may be guessed',
  risk: 'HARDENING',
  cwe: [693],
  standards: ['A05:2021'],
  summary: 'The response lacks X-Content-Type-Options: nosniff.',
  description: `Browsers may then treat a response as a script, a style sheet or a page although its type says
otherwise, which can turn an upload or an API answer into code.`,
  recommendation: `Send the header on every response, with a correct \`Content-Type\`.

\`\`\`nginx
add_header X-Content-Type-Options nosniff always;
\`\`\``,
  needs: { response: webResponse() },
  judge({ response }) {
    const [first = ''] = headerValues(response.headers, HEADER).join().split(',');
    if (first.trim().toLowerCase() === 'nosniff') return [];
    return (
      withoutContent(response) ?? [
        hitAt(response, 'The response does not forbid type sniffing.', [exchange(response, HEADER)]),
      ]
    );
  },
});

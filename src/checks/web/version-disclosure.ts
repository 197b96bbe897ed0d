import { webResponse } from '@/facts/web';
import { defineCheck } from '../check';
import { exchange, hitAt } from '../web-pages';

const HEADERS = ['server', 'x-powered-by', 'x-generator', 'x-aspnet-version', 'x-aspnetmvc-version'];
const MAX_QUOTED = 100;

export const versionDisclosure = defineCheck({
  id: 'version-disclosure',
  kind: 'web',
  title: 'Software version in a header',
  risk: 'HARDENING',
  cwe: [497],
  standards: ['A05:2021'],
  summary: 'A response header names the exact version of the software behind the site.',
  description: `A version number lets anyone match the site against lists of known flaws without probing it.`,
  recommendation: `Leave the version out: \`server_tokens off\` in nginx, \`ServerTokens Prod\` in Apache, \`expose_php =
Off\` in PHP. A proxy can drop the other headers.

\`\`\`nginx
server_tokens off;
proxy_hide_header X-Powered-By;
\`\`\``,
  needs: { response: webResponse() },
  judge: ({ response }) =>
    response.headers
      .filter(({ name, value }) => HEADERS.includes(name) && /\d\.\d/.test(value))
      .map(({ name, value }) =>
        hitAt(
          response,
          `The ${name} header says "${value.slice(0, MAX_QUOTED)}".`,
          [exchange(response, name)],
          name,
        ),
      ),
});

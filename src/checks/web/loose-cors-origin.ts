import { allowedOrigins, type OriginTrick } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

const NEEDS_A_FOOTHOLD: OriginTrick[] = ['subdomain', 'cleartext'];

export const looseCorsOrigin = defineCheck({
  id: 'loose-cors-origin',
  kind: 'web',
  title: 'CORS trusts look-alike origins with credentials',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:L/A:N',
  cwe: [942, 346],
  standards: ['A05:2021'],
  summary: 'The test of the Origin header passes origins that others can control.',
  description: `The server turns strangers away, but allows the \`null\` origin of any sandboxed frame, a name that only
starts or ends like its own, any subdomain, or plain HTTP. A page there can read what the visitor would
see here. The last two need a weak subdomain or a place on the network, and are rated low.`,
  recommendation: `Compare the \`Origin\` header with a fixed list of whole origins.

\`\`\`js
const TRUSTED = new Set(['https://app.example.com']);
if (TRUSTED.has(origin)) response.set('Access-Control-Allow-Origin', origin).vary('Origin');
\`\`\``,
  needs: { trials: allowedOrigins() },
  // A server that allows any origin is reported as permissive-cors.
  judge: ({ trials }) =>
    judgeTrials(
      trials,
      ({ trick, origin, allowsCredentials, allowsAny }) =>
        allowsCredentials &&
        !allowsAny && {
          message: `The server lets the origin ${origin} read the response with credentials.`,
          risk: NEEDS_A_FOOTHOLD.includes(trick) ? 'LOW' : 'HIGH',
        },
    ),
});

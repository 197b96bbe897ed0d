import { headerValues, webCorsProbe } from '@/facts/web';
import { defineCheck } from '../check';
import { exchange, hitAt } from '../web-pages';

const ORIGIN = 'access-control-allow-origin';
const CREDENTIALS = 'access-control-allow-credentials';

export const permissiveCors = defineCheck({
  id: 'permissive-cors',
  kind: 'web',
  title: 'CORS trusts any origin with credentials',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:H/I:L/A:N',
  cwe: [942],
  standards: ['A05:2021'],
  summary: "Any site may read the response with the visitor's credentials.",
  description: `The server allowed an origin that nobody owns, or the \`null\` origin that any sandboxed frame has,
and allowed credentials too. Where the visitor's cookies are sent across sites, a hostile page can
read what they would see here.`,
  recommendation: `Compare the \`Origin\` header with a fixed list of whole origins, and never allow \`null\`.

\`\`\`js
app.use(cors({ origin: ['https://app.example.com'], credentials: true }));
\`\`\``,
  needs: { probe: webCorsProbe() },
  judge({ probe }) {
    const [sent] = headerValues(probe.requestHeaders, 'origin');
    if (sent === undefined) return { notApplicable: 'The URL has no content to share.' };
    // Browsers compare both values exactly, and refuse a wildcard together with credentials.
    const allowed = headerValues(probe.headers, ORIGIN).join();
    if (![sent, 'null'].includes(allowed) || headerValues(probe.headers, CREDENTIALS).join() !== 'true')
      return [];
    return [
      hitAt(probe, `The server lets the origin ${allowed} read the response with credentials.`, [
        exchange(probe, ORIGIN, CREDENTIALS),
      ]),
    ];
  },
});

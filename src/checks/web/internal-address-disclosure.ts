import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const internalAddressDisclosure = defineCheck({
  id: 'internal-address-disclosure',
  kind: 'web',
  title: 'Internal address in a response',
  risk: 'HARDENING',
  cwe: [497],
  standards: ['A05:2021'],
  summary: 'A header, cookie, comment or resource names a private IP address.',
  description: `It shows how the network behind the site is laid out, which gives a target to anyone who can
make the server send requests.`,
  recommendation: `Use public names in pages and redirects, drop headers that name the back end, and encrypt
the load balancer's cookie.

\`\`\`nginx
proxy_hide_header X-Backend-Server;
\`\`\``,
  needs: { seen: siteSightings('internal-address') },
  judge: ({ seen }) =>
    seen.map((one) => ({ ...hitOn(one, `The response names ${one.name}.`), confidence: 'firm' })),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';
import { crossesNetworkInClear } from '../web-pages';

export const cleartextBasicAuthentication = defineCheck({
  id: 'cleartext-basic-authentication',
  kind: 'web',
  title: 'Basic authentication without TLS',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:N/A:N',
  cwe: [319, 523],
  standards: ['A02:2021', 'A07:2021'],
  summary: 'The site asks for a password by Basic authentication over plain HTTP.',
  description: `The browser then sends the password, merely encoded, with every request, and anyone on the
network path can read it.`,
  recommendation: `Redirect to HTTPS before asking for the password.

\`\`\`nginx
server {
  listen 80;
  return 301 https://$host$request_uri;
}
\`\`\``,
  needs: { seen: siteSightings('basic-challenge') },
  judge: ({ seen }) =>
    seen
      .filter(({ url }) => crossesNetworkInClear(url))
      .map((one) => hitOn(one, 'The server asks for a password over plain HTTP.')),
});

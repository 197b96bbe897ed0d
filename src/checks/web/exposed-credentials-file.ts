import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedCredentialsFile = defineCheck({
  id: 'exposed-credentials-file',
  kind: 'web',
  title: 'Exposed credentials file',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [538, 522],
  standards: ['A05:2021', 'A07:2021'],
  summary: 'The site serves a file in which a tool keeps its logins.',
  description: `These files open cloud accounts, package registries and servers. They are exposed when a home
folder or a whole project is used as the web root.`,
  recommendation: `Revoke the credentials, and serve only a folder of public files.

\`\`\`nginx
root /srv/shop/public;
location ~ /\\.(?!well-known/) { deny all; }
\`\`\``,
  needs: { seen: siteSightings('credentials') },
  judge: ({ seen }) => seen.map(exposure),
});

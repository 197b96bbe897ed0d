import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedEnvironmentFile = defineCheck({
  id: 'exposed-environment-file',
  kind: 'web',
  title: 'Exposed environment file',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [538, 526],
  standards: ['A05:2021'],
  summary: 'The site serves a file of environment settings.',
  description: `Such files hold the passwords and keys with which the application reaches its database and
services. One in which no secret was recognised is rated low.`,
  recommendation: `Move the file above the web root, and change every secret in it.

\`\`\`nginx
root /srv/shop/public;
location ~ /\\.(?!well-known/) { deny all; }
\`\`\``,
  needs: { seen: siteSightings('environment') },
  judge: ({ seen }) =>
    seen.map((file) => ({ ...exposure(file), risk: file.secrets?.length ? 'HIGH' : 'LOW' })),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedConfigurationFile = defineCheck({
  id: 'exposed-configuration-file',
  kind: 'web',
  title: 'Exposed configuration file',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [538, 497],
  standards: ['A05:2021'],
  summary: 'The site serves a file that configures the server, the application or its deployment.',
  description: `It shows internal hosts, paths and access rules. A file in which a secret was recognised is
rated high.`,
  recommendation: `Serve only a folder of public files, and change any secret that the file held.

\`\`\`dockerfile
COPY dist/ /usr/share/nginx/html/
\`\`\``,
  needs: { seen: siteSightings('configuration') },
  judge: ({ seen }) =>
    seen.map((file) => ({ ...exposure(file), risk: file.secrets?.length ? 'HIGH' : 'LOW' })),
});

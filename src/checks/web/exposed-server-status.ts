import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedServerStatus = defineCheck({
  id: 'exposed-server-status',
  kind: 'web',
  title: 'Exposed server status page',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [497],
  standards: ['A05:2021'],
  summary: 'The web server shows its status to anyone.',
  description: `It shows load and internal names. Apache's page also lists other visitors' requests, with any
token in their URLs, and is rated medium.`,
  recommendation: `Allow only your monitoring. Behind a proxy on the same machine, every visitor looks local,
so refuse the path there too.

\`\`\`apache
<Location "/server-status">
  Require ip 192.0.2.10
</Location>
\`\`\``,
  needs: { seen: siteSightings('server-status') },
  judge: ({ seen }) =>
    seen.map((page) => ({ ...exposure(page), risk: page.name.startsWith('Apache') ? 'MEDIUM' : 'LOW' })),
});

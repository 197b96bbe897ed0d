import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedBackupFile = defineCheck({
  id: 'exposed-backup-file',
  kind: 'web',
  title: 'Exposed copy of source code',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [530, 540],
  standards: ['A05:2021'],
  summary: "The site serves a backup or an editor's copy of a file that it would otherwise run.",
  description: `Under another ending the server sends the code instead of running it, and with it any password
that the code holds. A copy in which a secret was recognised is rated high.`,
  recommendation: `Delete the copy, change the secrets in it, and edit files away from the server.

\`\`\`nginx
location ~ (~|\\.(bak|old|orig|save|swp))$ { deny all; }
\`\`\``,
  needs: { seen: siteSightings('backup') },
  judge: ({ seen }) =>
    seen.map((copy) => ({ ...exposure(copy), risk: copy.secrets?.length ? 'HIGH' : 'MEDIUM' })),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const directoryListing = defineCheck({
  id: 'directory-listing',
  kind: 'web',
  title: 'Directory listing',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [548],
  standards: ['A01:2021', 'A05:2021'],
  summary: 'The server lists the files of a folder.',
  description: `A listing shows the files that no page links to, such as other people's uploads, old versions
and backups.`,
  recommendation: `Switch listings off: \`Options -Indexes\` in Apache, or in nginx:

\`\`\`nginx
autoindex off;
\`\`\``,
  needs: { seen: siteSightings('listing') },
  judge: ({ seen }) => seen.map(exposure),
});

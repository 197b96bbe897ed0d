import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedFolderMetadata = defineCheck({
  id: 'exposed-folder-metadata',
  kind: 'web',
  title: 'Exposed folder metadata',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [538],
  standards: ['A05:2021'],
  summary: 'The site serves a file that a file manager or an editor left behind.',
  description: `It names other files of the folder, among them those that no page links to, such as drafts and
backups.`,
  recommendation: `Delete the file, and leave such files out when you deploy.

\`\`\`sh
rsync -a --delete-excluded --exclude .DS_Store --exclude Thumbs.db --exclude .idea site/ web:/srv/shop/
\`\`\``,
  needs: { seen: siteSightings('folder-metadata') },
  judge: ({ seen }) => seen.map(exposure),
});

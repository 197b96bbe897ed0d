import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedArchive = defineCheck({
  id: 'exposed-archive',
  kind: 'web',
  title: 'Exposed backup archive',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [530],
  standards: ['A05:2021'],
  summary: 'The site serves an archive whose name suggests a backup.',
  description: `A backup of a site holds its code, its settings and often its data. Only the first bytes were
read, so look at what this one holds.`,
  recommendation: `Write backups outside the web root. If this one held secrets, change them.

\`\`\`sh
tar -czf /var/backups/shop.tar.gz -C /srv shop
\`\`\``,
  needs: { seen: siteSightings('archive') },
  judge: ({ seen }) => seen.map((archive) => ({ ...exposure(archive), confidence: 'firm' })),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedDatabase = defineCheck({
  id: 'exposed-database',
  kind: 'web',
  title: 'Exposed database file',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [530, 538],
  standards: ['A01:2021', 'A05:2021'],
  summary: 'The site serves a database or a dump of one.',
  description: `Anyone can download all of it, with its personal data and password hashes, and needs no login
to do so.`,
  recommendation: `Move the file out of the web root, and look in the access log for who has fetched it.

\`\`\`sh
pg_dump shop > /var/backups/shop.sql
\`\`\``,
  needs: { seen: siteSightings('database') },
  judge: ({ seen }) => seen.map((file) => ({ ...exposure(file), confidence: 'firm' })),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedVersionControl = defineCheck({
  id: 'exposed-version-control',
  kind: 'web',
  title: 'Exposed version-control folder',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [527],
  standards: ['A01:2021', 'A05:2021'],
  summary: 'The site serves the folder of a version-control system.',
  description: `The source code and its history can usually be rebuilt from the folder, with every password
that was ever committed.`,
  recommendation: `Deploy a build instead of a working copy, and refuse hidden folders. Change any secret in
the history.

\`\`\`nginx
location ~ /\\.(?!well-known/) { deny all; }
\`\`\``,
  needs: { seen: siteSightings('version-control') },
  judge: ({ seen }) => seen.map(exposure),
});

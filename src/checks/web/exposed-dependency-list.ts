import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedDependencyList = defineCheck({
  id: 'exposed-dependency-list',
  kind: 'web',
  title: 'Exposed list of dependencies',
  risk: 'HARDENING',
  cwe: [497],
  standards: ['A05:2021'],
  summary: 'The site serves the manifest or lock file of a package manager.',
  description: `It gives the versions to match against known flaws, and the names of private packages, which
others could register in a public registry.`,
  recommendation: `Publish the output of the build instead of the project's folder.

\`\`\`nginx
root /srv/shop/dist;
\`\`\``,
  needs: { seen: siteSightings('dependencies') },
  judge: ({ seen }) => seen.map(exposure),
});

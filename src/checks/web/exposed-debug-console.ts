import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedDebugConsole = defineCheck({
  id: 'exposed-debug-console',
  kind: 'web',
  title: 'Exposed debug console or profiler',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [489, 215],
  standards: ['A05:2021'],
  summary: "A developer's console or profiler answers without a login.",
  description: `These tools show other visitors' requests, settings and the state of the program, and some run
code that is typed into them.`,
  recommendation: `Leave development tools out of production builds.

\`\`\`sh
composer install --no-dev
export APP_ENV=prod APP_DEBUG=0
\`\`\``,
  needs: { seen: siteSightings('debug-console') },
  judge: ({ seen }) => seen.map(exposure),
});

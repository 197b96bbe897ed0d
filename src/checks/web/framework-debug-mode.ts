import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const frameworkDebugMode = defineCheck({
  id: 'framework-debug-mode',
  kind: 'web',
  title: 'Framework in debug mode',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [489, 215],
  standards: ['A05:2021'],
  summary: "The application answers errors with its framework's page for developers.",
  description: `Such pages show routes, source code and settings. Some offer a console that runs code on the
server.`,
  recommendation: `Run the application in production mode, and change any secret that its error pages showed.

\`\`\`python
DEBUG = False
\`\`\``,
  needs: { seen: siteSightings('debug-page') },
  judge: ({ seen }) => seen.map((page) => hitOn(page, `${page.name} shows its debug page.`)),
});

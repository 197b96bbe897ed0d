import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const stackTraceInPage = defineCheck({
  id: 'stack-trace-in-page',
  kind: 'web',
  title: 'Stack trace in a page',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [209],
  standards: ['A04:2021', 'A05:2021'],
  summary: 'An ordinary request brings up an error with the names of source files.',
  description: `A trace shows paths, libraries and how the code is built, and its message may quote queries or
data.`,
  recommendation: `Log the details, and show visitors a plain error page.

\`\`\`ini
display_errors = Off
log_errors = On
\`\`\``,
  needs: { seen: siteSightings('stack-trace') },
  judge: ({ seen }) =>
    seen.map((trace) => hitOn(trace, `The page shows where in its ${trace.name} code an error arose.`)),
});

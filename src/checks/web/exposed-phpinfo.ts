import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedPhpinfo = defineCheck({
  id: 'exposed-phpinfo',
  kind: 'web',
  title: 'Exposed phpinfo page',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [497, 526],
  standards: ['A05:2021'],
  summary: "A page prints PHP's whole configuration.",
  description: `It lists versions, paths and environment variables, which often hold secrets. It also prints
the visitor's cookies, which undoes HttpOnly.`,
  recommendation: `Delete the page, and change any secret that it showed.

\`\`\`ini
disable_functions = phpinfo
\`\`\``,
  needs: { seen: siteSightings('phpinfo') },
  judge: ({ seen }) => seen.map(exposure),
});

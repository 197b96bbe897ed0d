import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const sessionIdInUrl = defineCheck({
  id: 'session-id-in-url',
  kind: 'web',
  title: 'Session id in a URL',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:N/A:N',
  cwe: [598, 384],
  standards: ['A07:2021'],
  summary: 'A link or redirect of the site carries the session id.',
  description: `URLs end up in logs, histories and shared links, and whoever reads one can take over the
session.`,
  recommendation: `Keep sessions in cookies only: \`session.use_only_cookies = 1\` in PHP, or in a servlet's
\`web.xml\`:

\`\`\`xml
<session-config><tracking-mode>COOKIE</tracking-mode></session-config>
\`\`\``,
  needs: { seen: siteSightings('session-in-url') },
  judge: ({ seen }) => seen.map((one) => hitOn(one, `A URL carries the value of the ${one.name}.`)),
});

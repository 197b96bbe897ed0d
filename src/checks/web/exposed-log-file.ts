import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedLogFile = defineCheck({
  id: 'exposed-log-file',
  kind: 'web',
  title: 'Exposed log file',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [532],
  standards: ['A09:2021', 'A05:2021'],
  summary: 'The site serves a log file.',
  description: `Logs hold visitors' addresses, internal paths and failed queries, and often tokens from URLs
and error messages.`,
  recommendation: `Write logs outside the web root, and delete this one.

\`\`\`ini
error_log = /var/log/php/shop.log
\`\`\``,
  needs: { seen: siteSightings('log') },
  judge: ({ seen }) => seen.map(exposure),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedMetrics = defineCheck({
  id: 'exposed-metrics',
  kind: 'web',
  title: 'Exposed metrics',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [497],
  standards: ['A05:2021'],
  summary: 'The application shows its internal metrics to anyone.',
  description: `Metrics name routes, hosts, versions and sometimes customers, and show how much business the
site does.`,
  recommendation: `Serve metrics on an internal port, or allow only the collector.

\`\`\`nginx
location = /metrics { allow 192.0.2.10; deny all; }
\`\`\``,
  needs: { seen: siteSightings('metrics') },
  judge: ({ seen }) => seen.map(exposure),
});

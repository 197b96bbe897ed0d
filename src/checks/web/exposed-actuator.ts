import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedActuator = defineCheck({
  id: 'exposed-actuator',
  kind: 'web',
  title: 'Exposed Spring actuator',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [497, 306],
  standards: ['A01:2021', 'A05:2021'],
  summary: 'Management endpoints of a Java application answer without a login.',
  description: `They give out settings, recent requests and dumps of memory, which hold sessions and
passwords, and some change the running application. The health and info endpoints alone are not reported.`,
  recommendation: `Expose only what you need, on a port that is not public.

\`\`\`properties
management.endpoints.web.exposure.include=health
management.server.port=9090
\`\`\``,
  needs: { seen: siteSightings('actuator') },
  judge: ({ seen }) => seen.map(exposure),
});

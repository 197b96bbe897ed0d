import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedAdminPanel = defineCheck({
  id: 'exposed-admin-panel',
  kind: 'web',
  title: 'Reachable administration panel',
  risk: 'HARDENING',
  cwe: [419],
  standards: ['A05:2021', 'A07:2021'],
  summary: 'The administration page of a known product can be reached from where the scan ran.',
  description: `One reused password, or one flaw in the product's login, then gives control of it. No login
was tried.`,
  recommendation: `Allow only your own networks, or put the panel behind single sign-on.

\`\`\`nginx
location /admin/ { allow 192.0.2.0/24; deny all; }
\`\`\``,
  needs: { seen: siteSightings('admin-panel') },
  judge: ({ seen }) => seen.map(exposure),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedPrivateKey = defineCheck({
  id: 'exposed-private-key',
  kind: 'web',
  title: 'Exposed private key',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [538, 522],
  standards: ['A02:2021', 'A05:2021'],
  summary: 'The site serves a private key.',
  description: `Whoever holds the key can pose as the server or log in as its owner. A passphrase only delays
that, since it can be guessed offline.`,
  recommendation: `Replace the key, revoke its certificate or remove it from each \`authorized_keys\`, and
keep the new one outside the web root.

\`\`\`sh
install -m 600 shop.key /etc/ssl/private/
\`\`\``,
  needs: { seen: siteSightings('private-key') },
  judge: ({ seen }) => seen.map(exposure),
});

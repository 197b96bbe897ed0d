import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const secretInPage = defineCheck({
  id: 'secret-in-page',
  kind: 'web',
  title: 'Secret in a page or an API answer',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [200, 615],
  standards: ['A01:2021', 'A07:2021'],
  summary: 'The text, a comment or the JSON of a page holds what looks like a secret key or token.',
  description: `Everyone who may see the page can use the secret, and caches and search engines keep copies of
it.`,
  recommendation: `Revoke the secret, and send only the fields that the page needs.

\`\`\`js
response.json({ currency: settings.currency });
\`\`\``,
  needs: { seen: siteSightings('page-secret') },
  judge: ({ seen }) =>
    seen.map((secret) => ({ ...hitOn(secret, `${secret.name} found in the page.`), confidence: 'firm' })),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const secretInSourceMap = defineCheck({
  id: 'secret-in-source-map',
  kind: 'web',
  title: 'Secret in a source map',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [798, 540],
  standards: ['A07:2021'],
  summary: 'The original code in a source map holds what looks like a secret key or token.',
  description: `A map keeps the comments and unused code that the build removed, so it can hold a secret that
the script itself does not.`,
  recommendation: `Revoke the secret first. Then take it out of the code, and stop publishing the maps.

\`\`\`js
export default defineConfig({ build: { sourcemap: false } });
\`\`\``,
  needs: { seen: siteSightings('source-map-secret') },
  judge: ({ seen }) =>
    seen.map((secret) => ({ ...hitOn(secret, `${secret.name} found in a source map.`), confidence: 'firm' })),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const exposedSourceMap = defineCheck({
  id: 'exposed-source-map',
  kind: 'web',
  title: 'Exposed source map',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [540],
  standards: ['A05:2021'],
  summary: 'A source map gives out the original code of a script.',
  description: `It holds the code as it was written, with its comments and file names, which makes hidden
features and flaws easy to find. That is no loss if the code is open source.`,
  recommendation: `Send maps to your error tracker and leave them out of the deployment. Removing the comment
that names a map does not hide it.

\`\`\`sh
find dist -name '*.map' -delete
\`\`\``,
  needs: { seen: siteSightings('source-map') },
  judge: ({ seen }) =>
    seen.map((map) => ({ ...hitOn(map, `${map.name} holds original source files.`), confidence: 'firm' })),
});

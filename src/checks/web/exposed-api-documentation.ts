import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedApiDocumentation = defineCheck({
  id: 'exposed-api-documentation',
  kind: 'web',
  title: 'Public API documentation',
  risk: 'INFO',
  cwe: [200],
  standards: ['A05:2021'],
  summary: 'The site serves a description of its API.',
  description: `For a public API that is intended. For a private one, it maps every operation for a stranger,
those that no page uses too.`,
  recommendation: `If the API is private, switch its documentation off in production. Either way, give the
description to a scan, which then tests each operation.

\`\`\`properties
springdoc.api-docs.enabled=false
\`\`\``,
  needs: { seen: siteSightings('api-documentation') },
  judge: ({ seen }) => seen.map(exposure),
});

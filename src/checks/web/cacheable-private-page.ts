import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const cacheablePrivatePage = defineCheck({
  id: 'cacheable-private-page',
  kind: 'web',
  title: 'Private page that shared caches may keep',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:N/A:N',
  cwe: [524],
  standards: ['A04:2021'],
  summary: 'A page that needs a login tells proxies and CDNs that they may store it.',
  description: `A cache that follows the header gives one user's page to the next visitor who asks for that
URL. Only a scan that logs in can see such pages.`,
  recommendation: `Forbid shared caches to store what lies behind a login.

\`\`\`http
Cache-Control: private, no-store
\`\`\``,
  needs: { seen: siteSightings('shared-cache') },
  judge: ({ seen }) =>
    seen.map((page) => ({
      ...hitOn(page, `The page needs a login, yet says "${page.name}".`),
      confidence: 'firm',
    })),
});

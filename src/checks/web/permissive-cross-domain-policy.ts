import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const permissiveCrossDomainPolicy = defineCheck({
  id: 'permissive-cross-domain-policy',
  kind: 'web',
  title: 'Cross-domain policy that trusts every site',
  risk: 'HARDENING',
  cwe: [942],
  standards: ['A05:2021'],
  summary: "A Flash or Silverlight policy lets any site read this one's pages.",
  description: `Browsers no longer run these plug-ins, but a client that still honours the policy lets any
site read pages with its user's cookies.`,
  recommendation: `Delete the file, or make it allow nothing.

\`\`\`xml
<cross-domain-policy><site-control permitted-cross-domain-policies="none"/></cross-domain-policy>
\`\`\``,
  needs: { seen: siteSightings('cross-domain-policy') },
  judge: ({ seen }) => seen.map((policy) => hitOn(policy, `The ${policy.name} allows every domain.`)),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const hijackedScriptHost = defineCheck({
  id: 'hijacked-script-host',
  kind: 'web',
  title: 'Script from a hijacked host',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:C/C:H/I:H/A:N',
  cwe: [829, 506],
  standards: ['A08:2021'],
  summary: 'The page loads a script from a domain that is known to have served malware.',
  description: `The operator of polyfill.io and of several other script hosts used them in 2024 to redirect
visitors. Whoever controls such a domain can run any code in your page.`,
  recommendation: `Remove the script, or serve your own copy from the package's makers.

\`\`\`html
<script src="/vendor/polyfills.js"></script>
\`\`\``,
  needs: { seen: siteSightings('script-host') },
  judge: ({ seen }) => seen.map((host) => hitOn(host, `The page names a script on ${host.name}.`)),
});

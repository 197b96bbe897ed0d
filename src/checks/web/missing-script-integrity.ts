import { webResponse, webDocument } from '@/facts/web';
import { defineCheck } from '../check';
import { onHtml } from '../web-pages';
import { hitsByHost, isThirdParty } from '../web-resources';

export const missingScriptIntegrity = defineCheck({
  id: 'missing-script-integrity',
  kind: 'web',
  title: 'Outside script without integrity',
  risk: 'HARDENING',
  cwe: [353, 829],
  standards: ['A08:2021'],
  summary: 'The page runs a script from another site without pinning its content.',
  description: `Whoever controls that host, now or later, can run any code in the page. With an \`integrity\` hash,
browsers refuse a changed file.`,
  recommendation: `Pin a fixed version with its hash, or serve the script yourself. A script that its vendor changes in
place cannot be pinned; keep it off sensitive pages.

\`\`\`html
<script src="https://cdn.example.net/chart@4.4.0/chart.js"
  integrity="sha384-HASH" crossorigin="anonymous"></script>
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response, { resources }) => {
    const unpinned = resources.filter(
      (resource) => resource.kind === 'script' && !resource.integrity && isThirdParty(resource, response),
    );
    return hitsByHost(response, unpinned, (host) => ({
      message: `The page runs a script from ${host} with no integrity hash.`,
    }));
  }),
});

import { webResponse, webScriptSecrets } from '@/facts/web';
import { defineCheck } from '../check';
import { hitAt, table, withoutContent } from '../web-pages';

export const secretInScript = defineCheck({
  id: 'secret-in-script',
  kind: 'web',
  title: 'Secret in a script',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [798, 540],
  standards: ['A07:2021'],
  summary: 'A script of the page holds what looks like a secret key or token.',
  description: `Every visitor receives the script, and can use the secret with all the rights that it has.`,
  recommendation: `Revoke the secret first, since copies of the script are out of your hands. Keep its replacement on
the server, and let the page call your own endpoint.

\`\`\`js
await fetch('/api/payments', { method: 'POST', body: JSON.stringify(order) });
\`\`\``,
  needs: { response: webResponse(), secrets: webScriptSecrets() },
  judge: ({ response, secrets }) =>
    withoutContent(response) ??
    secrets.map(({ scriptUrl, patternId, label, masked, line }) => {
      const where = [scriptUrl ?? 'Inline script', String(line), masked];
      const evidence = [table(label, ['Script', 'Line', 'Value'], [where])];
      // Bundlers rename scripts with each release, so the place is the page.
      const message = `${label} found in ${scriptUrl ?? 'an inline script'}.`;
      return { ...hitAt(response, message, evidence, patternId), confidence: 'firm' };
    }),
});

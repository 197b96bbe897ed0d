import { renderedMarkup } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials, remarkOnMarkup } from '../web-trials';

export const domXss = defineCheck({
  id: 'dom-xss',
  kind: 'web',
  title: 'DOM-based cross-site scripting',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:H/I:L/A:N',
  cwe: [79],
  standards: ['A03:2021'],
  summary: 'A script of the page turns part of its address into markup or code.',
  description: `Whoever gets a visitor to follow a link runs their own script on this site. A browser does not send
the fragment of an address, so neither the server's logs nor a firewall need see it.`,
  recommendation: `Write values as text. Keep them out of \`innerHTML\`, \`document.write\` and \`eval\`.

\`\`\`js
heading.textContent = new URLSearchParams(location.search).get('name');
\`\`\``,
  needs: { trials: renderedMarkup() },
  judge: ({ trials }) =>
    judgeTrials(
      trials,
      ({ item, parsedAs, html, fromServer, exchanges }) =>
        !fromServer && {
          ...remarkOnMarkup(parsedAs, `A script takes "${item}" from the address, and the browser reads it`),
          ...(html && {
            evidence: [
              ...exchanges,
              { kind: 'excerpt', path: 'The page in Chromium', language: 'html', text: html },
            ],
          }),
        },
    ),
});

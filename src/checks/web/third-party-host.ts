import { webResponse, webDocument } from '@/facts/web';
import { defineCheck } from '../check';
import { onHtml } from '../web-pages';
import { hitsByHost, isThirdParty } from '../web-resources';

export const thirdPartyHost = defineCheck({
  id: 'third-party-host',
  kind: 'web',
  title: 'Third-party host',
  risk: 'INFO',
  cwe: [829],
  standards: ['A08:2021'],
  summary: 'The page loads content from a host outside its own domain.',
  description: `Each such host learns of every visit, and one that serves scripts can act within the page. The list
shows whom the site depends on.`,
  recommendation: `Remove what is no longer needed, and name the rest in a Content Security Policy so that no host is
added unnoticed.

\`\`\`http
Content-Security-Policy: default-src 'self'; img-src 'self' https://images.example.net
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response, { resources }) =>
    hitsByHost(
      response,
      resources.filter((resource) => isThirdParty(resource, response)),
      (host) => ({ message: `The page loads content from ${host}.` }),
    ),
  ),
});

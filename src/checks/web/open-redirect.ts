import { redirections } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const openRedirect = defineCheck({
  id: 'open-redirect',
  kind: 'web',
  title: 'Open redirect',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:C/C:L/I:L/A:N',
  cwe: [601],
  standards: ['A01:2021'],
  summary: "A request's value can send the visitor on to any other site.",
  description: `A link that starts with this site's name can end at a copy of its login page. Where the site takes
part in OAuth, the redirect can also carry codes and tokens away.`,
  recommendation: `Resolve the value as a browser would, and compare whole origins. A test for a leading slash lets
\`//other.example\` through.

\`\`\`js
const next = new URL(request.query.next, SITE_ORIGIN);
response.redirect(next.origin === SITE_ORIGIN ? next.href : '/');
\`\`\``,
  needs: { trials: redirections() },
  judge: ({ trials }) =>
    judgeTrials(
      trials,
      ({ item, by, sentHost, reachedHost }) =>
        reachedHost === sentHost && {
          message: `The parameter ${item} sends the visitor to ${reachedHost}, by ${by}.`,
        },
    ),
});

import { forgeries } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const missingCsrfDefence = defineCheck({
  id: 'missing-csrf-defence',
  kind: 'web',
  title: 'Form without a defence against cross-site requests',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:H/A:N',
  cwe: [352],
  standards: ['A01:2021'],
  summary: "A form is accepted from another site, with the visitor's cookies and no valid token.",
  description: `Any page that the visitor opens can send this form in their name. Some browsers hold back cookies that
have no \`SameSite\` attribute, but not all do. A form that works just as well without cookies may have
nothing to protect, and is rated Potentially.`,
  recommendation: `Turn on the framework's CSRF tokens, or refuse writes that the browser marks as coming from elsewhere.
Set \`SameSite=Lax\` on the session cookie too.

\`\`\`js
if (request.method === 'POST' && request.get('origin') !== SITE_ORIGIN) return response.sendStatus(403);
\`\`\``,
  needs: { trials: forgeries() },
  judge: ({ trials }) =>
    judgeTrials(trials, ({ accepted, needsSession, onlyShows, openCookies, unknownCookies, hasToken }) => {
      if (onlyShows) return undefined;
      // With no sign that the cookies matter, nor that a browser would send them, there is nothing to report.
      if (!accepted || (!needsSession && openCookies.length === 0)) return undefined;
      return {
        message: hasToken
          ? 'The form was accepted from another origin with a made-up token.'
          : 'The form has no token, and was accepted from another origin.',
        confidence: needsSession && unknownCookies.length === 0 ? 'firm' : 'tentative',
      };
    }),
});

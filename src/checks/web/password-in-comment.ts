import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const passwordInComment = defineCheck({
  id: 'password-in-comment',
  kind: 'web',
  title: 'Password in an HTML comment',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [615],
  standards: ['A05:2021', 'A07:2021'],
  summary: 'A comment in a page seems to give a password.',
  description: `Comments reach every visitor, and test accounts that are noted in them often work in
production. The password was not tried.`,
  recommendation: `Change the password. Write notes as comments of the template language, which never leave
the server.

\`\`\`jinja
{# Test accounts are in the password manager. #}
\`\`\``,
  needs: { seen: siteSightings('comment-password') },
  judge: ({ seen }) =>
    seen.map((one) => ({
      ...hitOn(one, `A comment gives a value for "${one.name}".`),
      confidence: 'tentative',
    })),
});

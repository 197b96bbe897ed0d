import { webResponse, webDocument } from '@/facts/web';
import { defineCheck } from '../check';
import { onHtml } from '../web-pages';
import { formHit } from '../web-forms';

export const passwordInUrl = defineCheck({
  id: 'password-in-url',
  kind: 'web',
  title: 'Password sent in the URL',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:N/A:N',
  cwe: [598],
  standards: ['A04:2021'],
  summary: 'A form with a password field is sent by GET.',
  description: `The password becomes part of the URL, and so stays in the browser's history and in the logs of
servers and proxies.`,
  recommendation: `Send the form by POST.

\`\`\`html
<form method="post" action="/login">
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response, page) => {
    if (page.forms.length === 0) return { notApplicable: 'The page has no forms.' };
    // A form that names no method is nearly always sent by a script instead.
    return page.forms
      .filter(({ method, hasPassword }) => hasPassword && method === 'get')
      .map((form) => ({ ...formHit(response, form, 'A password form is sent by GET.'), confidence: 'firm' }));
  }),
});

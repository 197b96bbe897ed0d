import { webResponse, webDocument } from '@/facts/web';
import { defineCheck } from '../check';
import { crossesNetworkInClear, enforcedPolicies, isHttps, onHtml } from '../web-pages';
import { formHit } from '../web-forms';

export const cleartextForm = defineCheck({
  id: 'cleartext-form',
  kind: 'web',
  title: 'Form sent over plain HTTP',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:N/A:N',
  cwe: [319, 523],
  standards: ['A02:2021'],
  summary: 'A password form involves plain HTTP, or a form on an HTTPS page is sent without it.',
  description: `Anyone on the network can read what is typed. If the form itself arrives over plain HTTP, they can
also change where it is sent.`,
  recommendation: `Serve the page over HTTPS, and send the form to an HTTPS address.

\`\`\`html
<form method="post" action="https://example.com/login">
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response, page) => {
    if (page.forms.length === 0) return { notApplicable: 'The page has no forms.' };
    const secure = isHttps(response.url);
    const upgraded = enforcedPolicies(response, page).some((policy) =>
      policy.has('upgrade-insecure-requests'),
    );
    return page.forms
      .filter(({ action, hasPassword }) =>
        secure ? !upgraded && crossesNetworkInClear(action) : hasPassword,
      )
      .map((form) => ({
        ...formHit(
          response,
          form,
          secure ? 'A form is sent over plain HTTP.' : 'A page served over plain HTTP asks for a password.',
        ),
        risk: form.hasPassword ? 'MEDIUM' : 'LOW',
      }));
  }),
});

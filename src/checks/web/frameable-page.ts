import { headerValues, webResponse, webDocument } from '@/facts/web';
import { isOpenSource } from '@/facts/web-policies';
import { defineCheck } from '../check';
import { exchange, headerPolicies, hitAt, onHtml } from '../web-pages';

export const frameablePage = defineCheck({
  id: 'frameable-page',
  kind: 'web',
  title: 'Page can be framed by any site',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N',
  cwe: [1021],
  standards: ['A04:2021', 'A05:2021'],
  summary: 'Nothing stops another site from showing the page in a frame.',
  description: `A hostile site can lay the page, invisibly, under its own buttons, so that a logged-in visitor
clicks something that they cannot see.`,
  recommendation: `Name who may frame the page. This must be a header: browsers ignore \`frame-ancestors\` in a meta tag.

\`\`\`http
Content-Security-Policy: frame-ancestors 'self'
\`\`\``,
  needs: { response: webResponse(), page: webDocument() },
  judge: onHtml((response) => {
    const ancestors = headerPolicies(response)
      .map((policy) => policy.get('frame-ancestors'))
      .filter((sources) => sources !== undefined);
    const options = headerValues(response.headers, 'x-frame-options').flatMap((value) => value.split(','));
    // Where frame-ancestors is set, browsers ignore X-Frame-Options.
    const guarded =
      ancestors.length > 0
        ? ancestors.some((sources) => !sources.some(isOpenSource))
        : options.some((option) => /^(deny|sameorigin)$/i.test(option.trim()));
    if (guarded) return [];
    const message =
      ancestors.length > 0
        ? 'The frame-ancestors directive allows any site.'
        : 'The page has neither frame-ancestors nor an X-Frame-Options of DENY or SAMEORIGIN.';
    return [hitAt(response, message, [exchange(response, 'content-security-policy', 'x-frame-options')])];
  }),
});

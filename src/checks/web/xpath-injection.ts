import { provokedErrors } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeErrors } from '../web-trials';

export const xpathInjection = defineCheck({
  id: 'xpath-injection',
  kind: 'web',
  title: 'XPath injection',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [643],
  standards: ['A03:2021'],
  summary: "A request's value becomes part of an XPath expression.",
  description: `XPath has no access rules, so whoever can rewrite the expression can read the whole XML document,
one answer at a time.`,
  recommendation: `Pass values as XPath variables.

\`\`\`python
tree.xpath('//store[city = $city]', city=request.args['city'])
\`\`\``,
  needs: { errors: provokedErrors() },
  judge: ({ errors }) =>
    judgeErrors(
      errors,
      'xpath',
      (item, product) => `An open quote in ${item} causes an XPath syntax error in ${product}.`,
    ),
});

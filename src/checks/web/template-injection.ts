import { computedExpressions } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const templateInjection = defineCheck({
  id: 'template-injection',
  kind: 'web',
  title: 'Server-side template injection',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [1336],
  standards: ['A03:2021'],
  summary: "The server evaluates a request's value as a template.",
  description: `Template languages reach the objects of the application, and most of them can be made to read its
secrets or run commands on the server.`,
  recommendation: `Keep templates fixed, and pass values in as data.

\`\`\`python
render_template_string('Dear {{ name }}', name=request.args['name'])
\`\`\``,
  needs: { trials: computedExpressions() },
  judge: ({ trials }) =>
    judgeTrials(trials, ({ item, expression, result }) => ({
      message: `The server turned ${expression} in ${item} into ${result}.`,
    })),
});

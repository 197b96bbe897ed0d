import { provokedErrors } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeErrors } from '../web-trials';

export const commandInjection = defineCheck({
  id: 'command-injection',
  kind: 'web',
  title: 'Command injection',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [78],
  standards: ['A03:2021'],
  summary: "A request's value becomes part of a shell command.",
  description: `The shell parses the value, so whoever sends the request can add commands of their own. They run on
the server with the application's rights.`,
  recommendation: `Start the program without a shell, and pass each value as one argument.

\`\`\`js
execFile('tracking-status', ['--', parcelNumber]);
\`\`\``,
  needs: { errors: provokedErrors() },
  judge: ({ errors }) =>
    judgeErrors(
      errors,
      'shell',
      (item, product) => `An open quote in ${item} causes a syntax error in ${product}.`,
    ),
});

import { provokedErrors } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeErrors } from '../web-trials';

export const stackTraceOnBadInput = defineCheck({
  id: 'stack-trace-on-bad-input',
  kind: 'web',
  title: 'Stack trace shown for bad input',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [209],
  standards: ['A05:2021'],
  summary: 'A malformed value makes the site show a stack trace or the place of an error in its code.',
  description: `The trace names files, libraries and sometimes values. It also shows that the input was not checked,
and gives whoever tries other values a full account of each attempt.`,
  recommendation: `Check input and answer 400. Turn off debug pages, and log the details of other errors on the server.

\`\`\`js
app.use((error, request, response, next) => {
  logger.error(error);
  response.status(500).send('Something went wrong.');
});
\`\`\``,
  needs: { errors: provokedErrors() },
  judge: ({ errors }) =>
    judgeErrors(
      errors,
      'runtime',
      (item, product) => `A malformed value of ${item} shows where the ${product} code failed.`,
    ),
});

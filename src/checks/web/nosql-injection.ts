import { provokedErrors } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeErrors } from '../web-trials';

export const nosqlInjection = defineCheck({
  id: 'nosql-injection',
  kind: 'web',
  title: 'NoSQL injection',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:N',
  cwe: [943],
  standards: ['A03:2021'],
  summary: "A request's value can add operators or code to a database query.",
  description: `A value that arrives as an object, such as \`name[$ne]=x\`, changes what the query means. That lets its
sender match records without knowing their keys, and often log in without a password.`,
  recommendation: `Check the type of each value before it reaches a query, and never build query code from strings.

\`\`\`js
const { name } = z.object({ name: z.string() }).parse(request.query);
await users.findOne({ name: { $eq: name } });
\`\`\``,
  needs: { errors: provokedErrors() },
  judge: ({ errors }) =>
    judgeErrors(errors, 'nosql', (item, product) => `${product} tries to read ${item} as part of a query.`),
});

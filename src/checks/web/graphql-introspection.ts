import { graphqlSchemas } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const graphqlIntrospection = defineCheck({
  id: 'graphql-introspection',
  kind: 'web',
  title: 'GraphQL introspection is on',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [200],
  standards: ['A05:2021'],
  summary: 'The GraphQL endpoint describes its schema to its callers.',
  description: `The schema lists every type and operation, including those that no page uses. For a public API that is
intended. For any other, it saves an attacker the work of guessing.`,
  recommendation: `Turn introspection off in production, unless the API is meant for others. Each resolver must still
check access.

\`\`\`js
validate(schema, document, [...specifiedRules, NoSchemaIntrospectionCustomRule]);
\`\`\``,
  needs: { trials: graphqlSchemas() },
  judge: ({ trials }) =>
    judgeTrials(
      trials,
      ({ described }) => described && { message: 'The endpoint answers a query for __schema.' },
    ),
});

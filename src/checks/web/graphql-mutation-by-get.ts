import { graphqlGetMutations } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const graphqlMutationByGet = defineCheck({
  id: 'graphql-mutation-by-get',
  kind: 'web',
  title: 'GraphQL mutations run by GET',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:R/S:U/C:N/I:L/A:N',
  cwe: [352],
  standards: ['A01:2021'],
  summary: 'The GraphQL endpoint runs a mutation that arrives in a GET request.',
  description: `A link is then enough to change data. Browsers send even \`SameSite=Lax\` cookies when a visitor follows
one from another site.`,
  recommendation: `Run mutations only for POST requests with a JSON body.

\`\`\`js
if (request.method !== 'POST' && getOperationAST(document)?.operation === 'mutation') {
  return response.set('Allow', 'POST').sendStatus(405);
}
\`\`\``,
  needs: { trials: graphqlGetMutations() },
  judge: ({ trials }) =>
    judgeTrials(
      trials,
      ({ ran }) => ran && { message: 'The endpoint ran an empty mutation from the query string.' },
    ),
});

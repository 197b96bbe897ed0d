import { CONDITION_ROUNDS, provokedErrors, sqlConditions, type Conditions } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeErrors, judgeTrials } from '../web-trials';

/** Whether some word is there with every true condition, and gone with every false one. */
function followsTruth({ rounds }: Conditions): boolean {
  const words = rounds.find(({ truth }) => !truth)?.lost ?? [];
  return (
    rounds.length >= CONDITION_ROUNDS &&
    words.some((word) => rounds.every(({ truth, lost }) => lost.includes(word) !== truth))
  );
}

export const sqlInjection = defineCheck({
  id: 'sql-injection',
  kind: 'web',
  title: 'SQL injection',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [89],
  standards: ['A03:2021'],
  summary: "A request's value becomes part of an SQL statement.",
  description: `Whoever sends the request can rewrite the statement, and so read or change whatever the application's
database account can. Hiding the error messages does not help: yes-or-no answers give the data away too.`,
  recommendation: `Bind every value as a parameter. Take names of columns and sort orders from a fixed list.

\`\`\`js
await db.query('SELECT name FROM product WHERE id = $1', [request.query.id]);
\`\`\``,
  needs: { errors: provokedErrors(), conditions: sqlConditions() },
  judge({ errors, conditions }) {
    const verdicts = [
      judgeTrials(
        conditions,
        (trial) =>
          followsTruth(trial) && {
            message: `The answer followed the truth of an SQL condition added to ${trial.item}, in each of ${trial.rounds.length} requests.`,
          },
      ),
      judgeErrors(
        errors,
        'sql',
        (item, product) => `An open quote in ${item} causes a syntax error in ${product}.`,
      ),
    ];
    return verdicts.find((verdict) => !Array.isArray(verdict)) ?? verdicts.filter(Array.isArray).flat();
  },
});

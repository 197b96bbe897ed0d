import { jwtUses } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const unsignedJwt = defineCheck({
  id: 'unsigned-jwt',
  kind: 'web',
  title: 'Unsigned JSON Web Token',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:N',
  cwe: [347],
  standards: ['A02:2021'],
  summary: 'The site issues or accepts a JSON Web Token that has no signature.',
  description: `Only the signature keeps a token's holder from editing it. Without one, they can name another user
or a higher role in its claims.`,
  recommendation: `Sign every token. Verify it before reading any claim, and name the algorithm yourself.

\`\`\`js
const claims = jwt.verify(token, publicKey, { algorithms: ['ES256'] });
\`\`\``,
  needs: { trials: jwtUses() },
  judge: ({ trials }) =>
    judgeTrials(trials, (trial) => {
      if (trial.use === 'issued')
        return (
          trial.algorithm.toLowerCase() === 'none' && {
            message: `The token issued in "${trial.item}" has the algorithm none.`,
          }
        );
      return (
        trial.answeredLike === 'the genuine token' && {
          message: `The token in "${trial.item}" is still accepted with ${trial.change}.`,
          risk: 'CRITICAL',
        }
      );
    }),
});

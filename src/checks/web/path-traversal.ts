import { readFiles } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const pathTraversal = defineCheck({
  id: 'path-traversal',
  kind: 'web',
  title: 'Path traversal',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [22],
  standards: ['A01:2021'],
  summary: "A request's value can name a file outside the folder that was meant.",
  description: `Whoever sends the request can read each file that the application can: its source, its settings and
the keys in them.`,
  recommendation: `Look files up by an id. If a name must be used, resolve it first and then check where it lies.

\`\`\`js
const file = path.resolve(folder, name);
if (!file.startsWith(folder + path.sep)) return response.sendStatus(404);
\`\`\``,
  needs: { trials: readFiles() },
  judge: ({ trials }) =>
    judgeTrials(
      trials,
      ({ item, file, inControl }) =>
        !inControl && { message: `The parameter ${item} reads the system file ${file}.` },
    ),
});

import { traceEchoes } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const traceMethod = defineCheck({
  id: 'trace-method',
  kind: 'web',
  title: 'TRACE method is on',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [200],
  standards: ['A05:2021'],
  summary: 'The server answers TRACE with a copy of the request.',
  description: `The copy includes the headers that proxies added on the way, such as internal addresses and the keys
with which they identify themselves.`,
  recommendation: `Refuse the method.

\`\`\`apache
TraceEnable off
\`\`\``,
  needs: { trials: traceEchoes() },
  judge: ({ trials }) =>
    judgeTrials(
      trials,
      ({ url, echoed }) =>
        echoed && {
          message: 'A TRACE request came back with its headers.',
          place: { kind: 'origin', origin: url },
        },
    ),
});

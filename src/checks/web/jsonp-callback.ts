import { jsonpCalls } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const jsonpCallback = defineCheck({
  id: 'jsonp-callback',
  kind: 'web',
  title: 'JSONP endpoint',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N',
  cwe: [346],
  standards: ['A05:2021'],
  summary: 'The site wraps data in a call to a function that the request names.',
  description: `Any site can load the answer as a script and read it, which matters most where it depends on the
visitor's cookies. It also gives injected markup a way round a Content Security Policy that trusts this host.`,
  recommendation: `Answer with plain JSON, and share it through CORS where that is needed.

\`\`\`js
response.set('X-Content-Type-Options', 'nosniff').json(data); // not response.jsonp(data)
\`\`\``,
  needs: { trials: jsonpCalls() },
  judge: ({ trials }) =>
    judgeTrials(trials, ({ item, personal }) => ({
      message: `The parameter ${item} names a function that receives ${personal ? "the session's" : 'public'} data.`,
      risk: personal ? 'MEDIUM' : 'LOW',
    })),
});

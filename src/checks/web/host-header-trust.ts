import { hostUses } from '@/facts/web-probes';
import { defineCheck } from '../check';
import { judgeTrials } from '../web-trials';

export const hostHeaderTrust = defineCheck({
  id: 'host-header-trust',
  kind: 'web',
  title: 'Addresses built from the Host header',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:C/C:L/I:L/A:N',
  cwe: [644],
  standards: ['A05:2021'],
  summary: 'The site builds its own addresses from a host name that the request supplies.',
  description: `Anyone can put another name in \`Host\` or \`X-Forwarded-Host\`. If a cache keeps the page, its visitors
load scripts from that host. If password-reset mail is built the same way, its link leads there.`,
  recommendation: `Take the site's address from its settings, refuse unknown hosts, and have the proxy overwrite
\`X-Forwarded-Host\`.

\`\`\`python
ALLOWED_HOSTS = ['www.example.com']
USE_X_FORWARDED_HOST = False
\`\`\``,
  needs: { trials: hostUses() },
  judge: ({ trials }) =>
    judgeTrials(trials, ({ item, use }) => ({
      message: `The name in the ${item} header becomes the host of a ${use}.`,
      risk: use === 'script' || use === 'form' ? 'MEDIUM' : 'LOW',
    })),
});

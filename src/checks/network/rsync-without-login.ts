import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const rsyncWithoutLogin = defineCheck({
  id: 'rsync-without-login',
  kind: 'network',
  title: 'Rsync module without a login',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:L/A:N',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'An rsync daemon answers a client that gives no password, token or certificate.',
  description: `Anyone can copy the files of the module, and replace them if it is not read-only. That
suits a public mirror, and little else.`,
  recommendation: `Give each module in \`rsyncd.conf\` its users and the addresses that may reach it, or run
rsync over SSH.

\`\`\`ini
[backup]
auth users = backup
secrets file = /etc/rsyncd.secrets
hosts allow = 10.0.0.0/24
\`\`\``,
  ...onAccess('rsync', 'rsync daemon', 'grants an rsync module without a login'),
});

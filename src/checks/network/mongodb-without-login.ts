import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const mongodbWithoutLogin = defineCheck({
  id: 'mongodb-without-login',
  kind: 'network',
  title: 'MongoDB without a login',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'MongoDB answers a client that gives no password, token or certificate.',
  description: `Access control is off, so any client can read, change or drop every collection. Such
servers are routinely emptied and held to ransom.`,
  recommendation: `Create an administrator, switch authorisation on in \`mongod.conf\`, and listen only where
the clients are.

\`\`\`yaml
security:
  authorization: enabled
net:
  bindIp: 127.0.0.1,10.0.0.5
\`\`\``,
  ...onAccess('mongodb', 'MongoDB server', 'lets anyone list its MongoDB databases'),
});

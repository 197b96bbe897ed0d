import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const redisWithoutLogin = defineCheck({
  id: 'redis-without-login',
  kind: 'network',
  title: 'Redis without a login',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'Redis answers a client that gives no password, token or certificate.',
  description: `Anyone who reaches the port can read, change or erase every key. Commands that write files
or load modules often turn that into control of the host.`,
  recommendation: `Set a password, or switch the default user off and give each client its own. Listen only
where the clients are.

\`\`\`text
bind 127.0.0.1 10.0.0.5
protected-mode yes
requirepass <a long random secret>
\`\`\``,
  ...onAccess('redis', 'Redis server', 'takes Redis commands without a password'),
});

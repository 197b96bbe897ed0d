import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const mysqlWithoutLogin = defineCheck({
  id: 'mysql-without-login',
  kind: 'network',
  title: 'MySQL without a login',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'MySQL or MariaDB opens a session for root with no password.',
  description: `The user \`root\` gets a session from the network with no password. Unless an anonymous
account matched in its place, that is full control of every database.`,
  recommendation: `Remove anonymous accounts and remote access for \`root\`, and make sure that the server does
not run with \`skip-grant-tables\`.

\`\`\`sql
DROP USER IF EXISTS 'root'@'%', ''@'%';
\`\`\``,
  ...onAccess('mysql', 'MySQL or MariaDB server', 'lets root into MySQL or MariaDB without a password'),
});

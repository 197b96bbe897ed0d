import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const postgresqlWithoutLogin = defineCheck({
  id: 'postgresql-without-login',
  kind: 'network',
  title: 'PostgreSQL without a login',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'PostgreSQL answers a client that gives no password, token or certificate.',
  description: `With the \`trust\` method, a client is whoever it claims to be. A superuser can read every
database and run programs on the host. Only the user and database \`postgres\` are tried.`,
  recommendation: `Replace each \`trust\` line for network clients in \`pg_hba.conf\`, give every role a password,
and reload the server.

\`\`\`text
hostssl  all  all  10.0.0.0/24  scram-sha-256
\`\`\``,
  ...onAccess('postgresql', 'PostgreSQL server', 'trusts a PostgreSQL client that gives no password'),
});

import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const couchdbWithoutLogin = defineCheck({
  id: 'couchdb-without-login',
  kind: 'network',
  title: 'CouchDB without a login',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:N',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'CouchDB answers a client that gives no password, token or certificate.',
  description: `Either no administrator exists, which makes every visitor one, or anyone may list the
databases and then read those that have no members.`,
  recommendation: `Create an administrator in \`local.ini\`, and require a login for every request.

\`\`\`ini
[admins]
admin = <a long random secret>

[chttpd]
require_valid_user = true
\`\`\``,
  ...onAccess('couchdb', 'CouchDB server', 'gives CouchDB administration or its list of databases to anyone'),
});

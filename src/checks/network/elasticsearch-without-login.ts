import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const elasticsearchWithoutLogin = defineCheck({
  id: 'elasticsearch-without-login',
  kind: 'network',
  title: 'Elasticsearch without a login',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'Elasticsearch answers a client that gives no password, token or certificate.',
  description: `The cluster API of Elasticsearch or OpenSearch answers anyone. With security off, so does
every index: logs and documents can be searched, changed or deleted.`,
  recommendation: `Switch the security features on, set the passwords of the built-in users, and give the
anonymous user no role.

\`\`\`yaml
xpack.security.enabled: true
xpack.security.http.ssl.enabled: true
\`\`\``,
  ...onAccess(
    'elasticsearch',
    'Elasticsearch or OpenSearch server',
    'answers Elasticsearch requests without a login',
  ),
});

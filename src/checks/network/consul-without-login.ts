import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const consulWithoutLogin = defineCheck({
  id: 'consul-without-login',
  kind: 'network',
  title: 'Consul without a login',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:L',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'Consul answers a client that gives no password, token or certificate.',
  description: `Without access control, anyone can read the key-value store and register or remove
services. Where script checks are on, they can also run commands on the host.`,
  recommendation: `Switch access control on with a default of deny, and give the anonymous token no rights
over agents.

\`\`\`hcl
acl {
  enabled        = true
  default_policy = "deny"
}
\`\`\``,
  ...onAccess('consul', 'open Consul agent', 'shows the settings of its Consul agent without a token'),
});

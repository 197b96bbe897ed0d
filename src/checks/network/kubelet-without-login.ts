import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const kubeletWithoutLogin = defineCheck({
  id: 'kubelet-without-login',
  kind: 'network',
  title: 'Kubelet without a login',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:N',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'A kubelet answers a client that gives no password, token or certificate.',
  description: `The list of pods holds images, arguments and environment variables, which often include
secrets. On the main port, the same access usually allows commands to be run in any container.`,
  recommendation: `Switch anonymous requests and the read-only port off, and let the API server authorise each
request.

\`\`\`yaml
readOnlyPort: 0
authentication:
  anonymous:
    enabled: false
authorization:
  mode: Webhook
\`\`\``,
  ...onAccess('kubelet', 'open kubelet', 'lists the pods of a kubelet without a login'),
});

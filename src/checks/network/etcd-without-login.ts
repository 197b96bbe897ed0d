import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const etcdWithoutLogin = defineCheck({
  id: 'etcd-without-login',
  kind: 'network',
  title: 'etcd without a login',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'etcd answers a client that gives no password, token or certificate.',
  description: `Anyone who reaches the port can read and write every key. Behind Kubernetes, the keys hold
all the secrets of the cluster and decide what runs on it.`,
  recommendation: `Require a client certificate, or add a root user and run \`etcdctl auth enable\`.

\`\`\`sh
etcd --client-cert-auth --trusted-ca-file=ca.crt \\
  --cert-file=server.crt --key-file=server.key
\`\`\``,
  ...onAccess('etcd', 'etcd server', 'answers etcd key requests without a login'),
});

import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const dockerApiWithoutLogin = defineCheck({
  id: 'docker-api-without-login',
  kind: 'network',
  title: 'Docker API without a login',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:C/C:H/I:H/A:H',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'The Docker API answers a client that gives no password, token or certificate.',
  description: `Whoever can call the Docker API can start a container that mounts the file system of the
host, which is the same as being root on it.`,
  recommendation: `Take the \`tcp://\` address out of \`daemon.json\` and reach the daemon over SSH, or require
client certificates.

\`\`\`sh
dockerd --tlsverify --tlscacert=ca.pem --tlscert=server.pem \\
  --tlskey=server-key.pem --host=tcp://10.0.0.5:2376
\`\`\``,
  ...onAccess('docker', 'open Docker API', 'serves the Docker API without a client certificate'),
});

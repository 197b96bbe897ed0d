import { defineCheck } from '../check';
import { onSshOffer } from '../service-hits';

export const sshProtocol1 = defineCheck({
  id: 'ssh-protocol-1',
  kind: 'network',
  title: 'SSH protocol 1',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N',
  cwe: [327],
  standards: ['A02:2021'],
  summary: 'An SSH server still speaks version 1 of the protocol.',
  description: `Version 1 guards its packets with a CRC only, so someone on the path can insert commands. A
server that offers both versions lets them force the older.`,
  recommendation: `Upgrade the server: OpenSSH dropped version 1 in 7.4. On an older one, set this in
\`sshd_config\`:

\`\`\`text
Protocol 2
\`\`\``,
  ...onSshOffer('speaks SSH protocol 1', ({ protocolVersion }) =>
    protocolVersion.startsWith('1.') ? [`SSH-${protocolVersion}`] : [],
  ),
});

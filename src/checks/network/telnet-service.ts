import { namedPort } from '@/facts/services';
import { defineCheck } from '../check';
import { hitOn, NO_SERVICE } from '../service-hits';

export const telnetService = defineCheck({
  id: 'telnet-service',
  kind: 'network',
  title: 'Telnet service',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:H/A:N',
  cwe: [319],
  standards: ['A02:2021'],
  summary: 'A port offers Telnet, which has no encryption.',
  description: `Telnet sends the password and the whole session in clear, so anyone on the path can read
them or take the session over.`,
  recommendation: `Switch Telnet off and use SSH.

\`\`\`sh
systemctl disable --now telnet.socket
\`\`\``,
  needs: { at: namedPort() },
  judge({ at }) {
    if (!at) return NO_SERVICE;
    return at.protocol === 'telnet' && !at.tls ? [hitOn(at, 'offers Telnet')] : [];
  },
});

import { namedPort } from '@/facts/services';
import { defineCheck } from '../check';
import { hitOn, NO_SERVICE } from '../service-hits';

export const exposedRemoteAccess = defineCheck({
  id: 'exposed-remote-access',
  kind: 'network',
  title: 'Remote desktop or file sharing on a public address',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:L/A:N',
  cwe: [668],
  standards: ['A05:2021'],
  summary: 'RDP, VNC or SMB accepts connections on a public address.',
  description: `These services draw constant password guessing, and flaws in RDP and SMB have spread as
worms. Private and loopback addresses are not reported.`,
  recommendation: `Reach the service through a VPN or a gateway, and close the port to the internet.

\`\`\`sh
nft add rule inet filter input tcp dport 3389 ip saddr != 10.0.0.0/24 drop
\`\`\``,
  needs: { at: namedPort() },
  judge({ at }) {
    if (!at) return NO_SERVICE;
    const isExposed = at.isPublic && ['rdp', 'smb', 'vnc'].includes(at.protocol);
    return isExposed ? [hitOn(at, `exposes ${at.protocol.toUpperCase()} on a public address`)] : [];
  },
});

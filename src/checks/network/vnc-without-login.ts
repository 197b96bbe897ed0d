import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const vncWithoutLogin = defineCheck({
  id: 'vnc-without-login',
  kind: 'network',
  title: 'VNC without a login',
  risk: 'CRITICAL',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'A VNC server offers its desktop with no password.',
  description: `The server offers the security type None, so anyone who connects sees the screen and,
unless it is view-only, has the keyboard and mouse.`,
  recommendation: `Require a password, listen on loopback only, and reach the desktop through SSH or a VPN.
For TigerVNC:

\`\`\`sh
vncserver -localhost yes -SecurityTypes TLSVnc
\`\`\``,
  ...onAccess('vnc', 'VNC server', 'offers a VNC session without a password'),
});

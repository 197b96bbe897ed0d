import { defineCheck } from '../check';
import { onSshOffer } from '../service-hits';

const WEAK = /-cbc|^(none$|arcfour|3?des|blowfish|cast128|idea)/;

export const weakSshCipher = defineCheck({
  id: 'weak-ssh-cipher',
  kind: 'network',
  title: 'Weak SSH cipher',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [327],
  standards: ['A02:2021'],
  summary: 'An SSH server offers RC4, a cipher with 64-bit blocks, CBC mode, or no encryption.',
  description: `RC4 has biases, 64-bit blocks repeat in a long session, and CBC mode as SSH uses it lets
someone on the path recover pieces of plain text.`,
  recommendation: `Offer only authenticated ciphers or counter mode in \`sshd_config\`.

\`\`\`text
Ciphers aes256-gcm@openssh.com,aes128-gcm@openssh.com,aes256-ctr
\`\`\``,
  ...onSshOffer('offers weak SSH ciphers', ({ ciphers }) => ciphers.filter((name) => WEAK.test(name))),
});

import { defineCheck } from '../check';
import { onSshOffer } from '../service-hits';

/** Whole HMAC-SHA1 is unbroken, and OpenSSH offers it by default. */
const WEAK = /^none$|md5|-96/;

export const weakSshMac = defineCheck({
  id: 'weak-ssh-mac',
  kind: 'network',
  title: 'Weak SSH integrity check',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:N/I:L/A:N',
  cwe: [328],
  standards: ['A02:2021'],
  summary:
    'An SSH server offers a message authentication code that uses MD5, is cut to 96 bits, or is absent.',
  description: `The code is what stops someone on the path from changing a session unnoticed. These leave
less margin than any current client needs.`,
  recommendation: `Offer only SHA-2 codes in \`sshd_config\`.

\`\`\`text
MACs hmac-sha2-256-etm@openssh.com,hmac-sha2-512-etm@openssh.com
\`\`\``,
  ...onSshOffer('offers weak SSH integrity checks', ({ macs }) => macs.filter((name) => WEAK.test(name))),
});

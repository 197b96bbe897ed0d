import { defineCheck } from '../check';
import { onSshOffer } from '../service-hits';

export const sshTerrapin = defineCheck({
  id: 'ssh-terrapin',
  kind: 'network',
  title: 'SSH open to the Terrapin attack',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:N/I:H/A:N',
  cwe: [354],
  standards: ['A02:2021'],
  summary: 'An SSH server offers ciphers that the Terrapin attack works on, and lacks strict key exchange.',
  description: `Someone on the path can drop the first messages of the encrypted session unnoticed
(CVE-2023-48795), and so switch protections off. It takes ChaCha20-Poly1305, or CBC mode with an
encrypt-then-MAC code.`,
  recommendation: `Update to a build with strict key exchange, such as OpenSSH 9.6 or a patched package. Until
then, take the ciphers out in \`sshd_config\`.

\`\`\`text
Ciphers -chacha20-poly1305@openssh.com,*-cbc
\`\`\``,
  ...onSshOffer('lacks strict key exchange and offers', ({ keyExchanges, ciphers, macs }) => {
    if (keyExchanges.some((name) => name.startsWith('kex-strict-s'))) return [];
    const encryptsThenMacs = macs.some((name) => name.endsWith('-etm@openssh.com'));
    return ciphers.filter(
      (name) => name.startsWith('chacha20-poly1305') || (encryptsThenMacs && name.includes('-cbc')),
    );
  }),
});

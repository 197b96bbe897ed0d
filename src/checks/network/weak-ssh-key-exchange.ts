import { defineCheck } from '../check';
import { onSshOffer } from '../service-hits';

export const weakSshKeyExchange = defineCheck({
  id: 'weak-ssh-key-exchange',
  kind: 'network',
  title: 'Weak SSH key exchange',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [326],
  standards: ['A02:2021'],
  summary: 'An SSH server offers a key exchange that uses SHA-1 or a 1024-bit group.',
  description: `A well-funded attacker can break a 1024-bit group and read a recorded session, and SHA-1 no
longer resists collisions. An old client will settle on these if they are offered.`,
  recommendation: `Offer only current methods in \`sshd_config\`.

\`\`\`text
KexAlgorithms curve25519-sha256,diffie-hellman-group16-sha512
\`\`\``,
  ...onSshOffer('offers weak SSH key exchanges', ({ keyExchanges }) =>
    keyExchanges.filter((name) => name.includes('-sha1')),
  ),
});

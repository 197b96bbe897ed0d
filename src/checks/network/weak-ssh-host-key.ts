import { defineCheck } from '../check';
import { onSshOffer } from '../service-hits';

const WEAK = /^ssh-(dss|rsa)(-cert-v0[01]@openssh\.com)?$/;

export const weakSshHostKey = defineCheck({
  id: 'weak-ssh-host-key',
  kind: 'network',
  title: 'Weak SSH host key algorithm',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:L/A:N',
  cwe: [327],
  standards: ['A02:2021'],
  summary: 'An SSH server offers to prove its identity with DSA, or with RSA over SHA-1.',
  description: `DSA keys in SSH have 1024 bits, and both algorithms sign with SHA-1. Whoever forges such a
signature can pose as the server.`,
  recommendation: `Remove DSA host keys, and offer only current algorithms in \`sshd_config\`. An RSA key can
stay.

\`\`\`text
HostKeyAlgorithms ssh-ed25519,rsa-sha2-512,rsa-sha2-256
\`\`\``,
  ...onSshOffer('offers weak SSH host key algorithms', ({ hostKeys }) =>
    hostKeys.filter((name) => WEAK.test(name)),
  ),
});

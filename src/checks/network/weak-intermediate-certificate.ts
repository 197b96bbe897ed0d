import { tlsChain } from '@/facts/tls';
import { defineCheck } from '../check';
import { onChain, weaknessOf } from '../tls-hits';

export const weakIntermediateCertificate = defineCheck({
  id: 'weak-intermediate-certificate',
  kind: 'network',
  title: 'Weak intermediate certificate',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [326, 328],
  standards: ['A02:2021'],
  summary: "An authority in the server's chain has a short key or a signature with a broken hash.",
  description: `A chain is as strong as its weakest link: whoever forges the intermediate can issue certificates for
any name. Roots, and certificates above the first trusted one, are not judged.`,
  recommendation: `Have the certificate issued again under an intermediate with a 2048-bit RSA key or better, signed with SHA-256.
This shows each link:

\`\`\`sh
openssl s_client -connect example.com:443 </dev/null | grep -E '^ +([0-9]+ s|a):'
\`\`\``,
  needs: { chain: tlsChain() },
  judge: onChain(({ intermediates }) => {
    const shown = intermediates.map(({ certificate }) => certificate).find(weaknessOf);
    return shown && { does: `relies on ${shown.subject}, which ${weaknessOf(shown)}`, shown };
  }),
});

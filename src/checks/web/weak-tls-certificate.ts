import { webCertificates } from '@/facts/web';
import { defineCheck } from '../check';
import { weaknessOf } from '../tls-hits';
import { onCertificates } from '../web-certificates';

export const weakTlsCertificate = defineCheck({
  id: 'weak-tls-certificate',
  kind: 'web',
  title: 'Weak TLS certificate',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [326, 328],
  standards: ['A02:2021'],
  summary: "The server's certificate has a short key or a signature with a broken hash.",
  description: `RSA keys under 2048 bits, curves under 224 bits, and MD5 or SHA-1 signatures no longer give enough
margin against forgery. Current clients refuse them.`,
  recommendation: `Make a new key, and have the certificate issued again with SHA-256 or better.

\`\`\`sh
openssl req -new -newkey ec -pkeyopt ec_paramgen_curve:P-256 -sha256 -keyout site.key -out site.csr
\`\`\``,
  needs: { served: webCertificates() },
  judge: onCertificates(({ certificate }) => weaknessOf(certificate)),
});

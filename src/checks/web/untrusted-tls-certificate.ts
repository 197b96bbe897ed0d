import { webCertificates } from '@/facts/web';
import { defineCheck } from '../check';
import { onCertificates } from '../web-certificates';

export const untrustedTlsCertificate = defineCheck({
  id: 'untrusted-tls-certificate',
  kind: 'web',
  title: 'Untrusted TLS certificate',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:H/A:N',
  cwe: [295],
  standards: ['A02:2021', 'A07:2021'],
  summary: "The server's certificate does not lead to a trusted authority.",
  description: `Clients cannot tell this server from an impostor. They either refuse it, or are set to skip
verification and then accept anyone.`,
  recommendation: `Use a certificate from a public authority, and serve its intermediate certificates with it. If the
site uses your own authority, give that to the scan with \`--ca\`.

\`\`\`nginx
ssl_certificate /etc/letsencrypt/live/example.com/fullchain.pem;
\`\`\``,
  needs: { served: webCertificates() },
  judge: onCertificates(({ distrust }) => distrust && `is not trusted: ${distrust}`),
});

import { webCertificates } from '@/facts/web';
import { defineCheck } from '../check';
import { onCertificates } from '../web-certificates';

export const tlsNameMismatch = defineCheck({
  id: 'tls-name-mismatch',
  kind: 'web',
  title: 'TLS certificate for another name',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:H/A:N',
  cwe: [297],
  standards: ['A02:2021', 'A07:2021'],
  summary: "The server's certificate does not cover the host that was asked for.",
  description: `Clients refuse the connection. It can also mean that the name points at a server that is no longer
yours.`,
  recommendation: `List the host among the subject alternative names. A wildcard covers one label only, and browsers
ignore the common name.

\`\`\`sh
certbot certonly --nginx -d example.com -d www.example.com
\`\`\``,
  needs: { served: webCertificates() },
  judge: onCertificates(({ matchesHost, nameless, origin }) => {
    if (matchesHost) return undefined;
    if (nameless)
      throw new Error('An address has no name to compare with its certificate. Scan the host by name.');
    return `does not cover ${new URL(origin).hostname}`;
  }),
});

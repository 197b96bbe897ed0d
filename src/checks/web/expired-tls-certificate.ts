import { webCertificates } from '@/facts/web';
import { defineCheck } from '../check';
import { day, hasExpired, onCertificates } from '../web-certificates';

export const expiredTlsCertificate = defineCheck({
  id: 'expired-tls-certificate',
  kind: 'web',
  title: 'TLS certificate out of date',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:H/I:H/A:N',
  cwe: [298],
  standards: ['A02:2021', 'A07:2021'],
  summary: "The server's certificate has expired or is not valid yet.",
  description: `Clients refuse the connection. Visitors who learn to click through the warning would also accept the
certificate of an attacker.`,
  recommendation: `Renew the certificate, install it at every address of the name, and automate renewal.

\`\`\`sh
certbot renew --deploy-hook "systemctl reload nginx"
\`\`\``,
  needs: { served: webCertificates() },
  judge: onCertificates((served) => {
    const { validFrom, validTo } = served.certificate;
    if (hasExpired(served)) return `expired on ${day(validTo)}`;
    return Date.parse(validFrom) > Date.parse(served.observedAt)
      ? `is not valid until ${day(validFrom)}`
      : undefined;
  }),
});

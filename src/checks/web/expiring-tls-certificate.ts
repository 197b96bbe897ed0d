import { DAY_MS } from '@/domain/time-zone';
import { webCertificates } from '@/facts/web';
import { defineCheck } from '../check';
import { day, hasExpired, onCertificates } from '../web-certificates';

const NOTICE = 21 * DAY_MS;
/** Certificates that live this briefly are renewed every few days by design. */
const SHORT_LIVED = 7 * DAY_MS;

const judgeTimeLeft = onCertificates(({ certificate, observedAt }) => {
  const end = Date.parse(certificate.validTo);
  const lifetime = end - Date.parse(certificate.validFrom);
  const notice = lifetime <= SHORT_LIVED ? lifetime / 4 : NOTICE;
  return end - Date.parse(observedAt) < notice ? `expires on ${day(certificate.validTo)}` : undefined;
});

export const expiringTlsCertificate = defineCheck({
  id: 'expiring-tls-certificate',
  kind: 'web',
  title: 'TLS certificate expires soon',
  risk: 'HARDENING',
  cwe: [298],
  standards: ['A02:2021'],
  summary: "The server's certificate expires within 21 days.",
  description: `Automatic renewal usually acts earlier than this, so it may be missing or broken. Once the
certificate expires, clients refuse the site.`,
  recommendation: `Renew the certificate now, and test that renewal works unattended.

\`\`\`sh
certbot renew --dry-run
\`\`\``,
  needs: { served: webCertificates() },
  judge(facts) {
    // A pass would verify the warning as fixed on the day that it came true.
    if (facts.served.some(hasExpired)) throw new Error('The certificate has already expired.');
    return judgeTimeLeft(facts);
  },
});

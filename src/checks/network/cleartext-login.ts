import { cleartextLoginOffer } from '@/facts/services';
import { defineCheck } from '../check';
import { hitsOfTrial } from '../service-hits';

export const cleartextLogin = defineCheck({
  id: 'cleartext-login',
  kind: 'network',
  title: 'Login without TLS',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [319],
  standards: ['A02:2021'],
  summary: 'An FTP or mail server invites a password on a connection without TLS.',
  description: `A client that skips TLS, or is made to by someone on the path, sends its password in clear.
The server should turn a login away until TLS has started.`,
  recommendation: `Require TLS before any login.

\`\`\`ini
# vsftpd
ssl_enable=YES
force_local_logins_ssl=YES
# Dovecot
ssl = required
# Postfix
smtpd_tls_auth_only = yes
\`\`\``,
  needs: { trial: cleartextLoginOffer() },
  judge: ({ trial }) =>
    trial
      ? hitsOfTrial(trial, `invites a password for ${trial.at.protocol.toUpperCase()} without TLS`)
      : { notApplicable: 'No FTP or mail server was recognised.' },
});

import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const anonymousFtp = defineCheck({
  id: 'anonymous-ftp',
  kind: 'network',
  title: 'Anonymous FTP',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'An FTP server accepts the anonymous account.',
  description: `Anyone can list and fetch the files that the anonymous account sees. Backups and uploads
tend to end up there long after it was set up for something else.`,
  recommendation: `Switch the anonymous account off, and publish files that are meant for all over HTTPS. For
vsftpd:

\`\`\`ini
anonymous_enable=NO
\`\`\``,
  ...onAccess('ftp', 'FTP server', 'lets anyone into FTP as anonymous'),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const missingSecurityTxt = defineCheck({
  id: 'missing-security-txt',
  kind: 'web',
  title: 'No current security.txt',
  risk: 'INFO',
  cwe: [1059],
  standards: ['A05:2021'],
  summary: 'The site does not say where to report a vulnerability.',
  description: `Someone who finds a flaw looks for a contact in \`/.well-known/security.txt\` (RFC 9116).
Without one, reports arrive late or never.`,
  recommendation: `Publish the file, and renew it before it expires.

\`\`\`text
Contact: mailto:security@example.com
Expires: 2030-01-01T00:00:00Z
\`\`\``,
  needs: { seen: siteSightings('no-security-contact') },
  judge: ({ seen }) =>
    seen.map((file) =>
      hitOn(
        file,
        file.name === 'expired' ? 'security.txt has expired.' : 'No security.txt with a contact was found.',
      ),
    ),
});

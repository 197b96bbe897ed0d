import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { hitOn } from '../site-hits';

export const passwordHashInResponse = defineCheck({
  id: 'password-hash-in-response',
  kind: 'web',
  title: 'Password hash in an API answer',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [200, 522],
  standards: ['A01:2021', 'A02:2021'],
  summary: 'A JSON answer holds the hash of a password.',
  description: `It happens when a whole database record is sent as it is. A hash lets the password be guessed
offline, where no limit on attempts applies.`,
  recommendation: `Name the fields that an answer may hold.

\`\`\`js
response.json({ id: user.id, name: user.name });
\`\`\``,
  needs: { seen: siteSightings('password-hash') },
  judge: ({ seen }) => seen.map((field) => hitOn(field, `The field "${field.name}" holds a password hash.`)),
});

import { siteSightings } from '@/facts/site-sightings';
import { defineCheck } from '../check';
import { exposure } from '../site-hits';

export const exposedDatabaseConsole = defineCheck({
  id: 'exposed-database-console',
  kind: 'web',
  title: 'Reachable database console',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:H/I:N/A:N',
  cwe: [419],
  standards: ['A05:2021'],
  summary: 'A web console for a database can be reached from where the scan ran.',
  description: `It opens a way to a database that the firewall otherwise hides, and such consoles are a
favourite target of password guessing. No login was tried.`,
  recommendation: `Remove the console, and reach the database through a tunnel when you need to.

\`\`\`sh
ssh -L 5432:localhost:5432 db.example.com
\`\`\``,
  needs: { seen: siteSightings('database-console') },
  judge: ({ seen }) => seen.map(exposure),
});

import { openPort as openPortFact } from '@/facts/services';
import { defineCheck } from '../check';
import { hitOn, softwareAt } from '../service-hits';

export const openPort = defineCheck({
  id: 'open-port',
  kind: 'network',
  title: 'Open port',
  risk: 'INFO',
  cwe: [1327],
  standards: ['A05:2021'],
  summary: 'A TCP port accepts connections.',
  description: `Each open port is a program that must be configured and patched. The list is a record of
what the host offers to the place from which it was scanned.`,
  recommendation: `Stop services that nobody needs, and limit the others to the networks that use them.

\`\`\`sh
nft add rule inet filter input tcp dport 8080 ip saddr != 10.0.0.0/24 drop
\`\`\``,
  needs: { at: openPortFact() },
  judge: ({ at }) =>
    at ? [hitOn(at, `is open: ${[at.protocol, softwareAt(at)].filter(Boolean).join(', ')}`)] : [],
});

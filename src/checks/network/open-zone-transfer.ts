import { dnsTransfers } from '@/facts/dns';
import { defineCheck } from '../check';
import { NOT_A_ZONE } from '../dns-hits';

export const openZoneTransfer = defineCheck({
  id: 'open-zone-transfer',
  kind: 'network',
  title: 'Zone transfer open to anyone',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  cwe: [200],
  standards: ['A01:2021', 'A05:2021'],
  summary: 'A name server hands the whole zone to a client that gives no key.',
  description: `One request lists every host, including the internal, staging and forgotten ones that no search would
find.`,
  recommendation: `Allow transfers only to your secondary servers, signed with a TSIG key. In BIND:

\`\`\`text
allow-transfer { key secondary-key; };
\`\`\``,
  needs: { transfers: dnsTransfers() },
  judge: ({ transfers }) =>
    transfers?.map(({ zone, server, address, sample }) => ({
      place: { kind: 'dns', name: zone, item: server },
      message: `${server} at ${address} began to send the whole zone ${zone}.`,
      evidence: [
        {
          kind: 'table',
          caption: `The first records from ${address}`,
          columns: ['Name', 'Type'],
          rows: sample.map(({ name, type }) => [name, type]),
        },
      ],
    })) ?? NOT_A_ZONE,
});

import { dnsPrivateAddresses } from '@/facts/dns';
import { defineCheck } from '../check';
import { hitOn, INTERNAL_NAME } from '../dns-hits';

export const privateAddressInDns = defineCheck({
  id: 'private-address-in-dns',
  kind: 'network',
  title: 'Private address in a public name',
  risk: 'HARDENING',
  cwe: [200],
  standards: ['A01:2021', 'A05:2021'],
  summary: 'A name under a public domain leads to a private address.',
  description: `It tells outsiders how the internal network is laid out. On any other network the same address belongs
to someone else, whom your clients then contact. A scan that uses an internal resolver may see records that the
internet does not.`,
  recommendation: `Serve such records only to internal clients, from an internal view or zone.

\`\`\`text
db.example.internal.  A  10.0.4.12
\`\`\``,
  needs: { seen: dnsPrivateAddresses() },
  judge({ seen: { name, internal, addresses } }) {
    if (internal) return INTERNAL_NAME;
    if (addresses.length === 0) return [];
    const hit = hitOn(
      name,
      `${name} leads to ${addresses.join(', ')}.`,
      addresses.map((address) => [name, address.includes(':') ? 'AAAA' : 'A', address]),
    );
    return [{ ...hit, confidence: 'firm' }];
  },
});

import { dnsSigning } from '@/facts/dns';
import { defineCheck } from '../check';
import { hitOn, INTERNAL_NAME, NOT_A_ZONE } from '../dns-hits';

export const unsignedZone = defineCheck({
  id: 'unsigned-zone',
  kind: 'network',
  title: 'Zone without DNSSEC',
  risk: 'HARDENING',
  cwe: [345],
  standards: ['A08:2021'],
  summary: 'The zone is not signed, or its parent does not vouch for its key.',
  description: `Resolvers cannot tell its records from forged ones. Someone who poisons a cache or sits on the path
can redirect its sites and mail, and pass an authority's domain validation.`,
  recommendation: `Sign the zone, then give its DS record to the registrar. In BIND:

\`\`\`text
zone "example.com" { type primary; file "example.com.zone"; dnssec-policy default; };
\`\`\``,
  needs: { signing: dnsSigning() },
  judge({ signing: { name, internal, apex, hasKey, hasDelegationSigner } }) {
    if (internal) return INTERNAL_NAME;
    if (!apex) return NOT_A_ZONE;
    if (!hasKey) return [hitOn(name, `${name} publishes no DNSSEC key.`, [[name, 'DNSKEY', 'none']])];
    if (hasDelegationSigner === undefined)
      throw new Error(`The DNS server answers for ${name} itself, so the parent's DS record was not seen.`);
    return hasDelegationSigner
      ? []
      : [
          hitOn(name, `${name} has a DNSSEC key, but its parent has no DS record for it.`, [
            [name, 'DS', 'none'],
          ]),
        ];
  },
});

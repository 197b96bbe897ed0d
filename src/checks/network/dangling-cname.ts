import { serviceOf } from '@/facts/claimable-services';
import { dnsAliases } from '@/facts/dns';
import { defineCheck } from '../check';
import { hitOnAlias, NOT_AN_ALIAS, withRegistrationRisk } from '../dns-hits';

export const danglingCname = defineCheck({
  id: 'dangling-cname',
  kind: 'network',
  title: 'Alias of a name that does not exist',
  risk: 'LOW',
  cvss: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:N/S:U/C:L/I:L/A:N',
  cwe: [672],
  standards: ['A05:2021'],
  summary: 'A CNAME record leads to a name that does not exist.',
  description: `What it pointed at is gone. Whoever creates that name next, or registers its domain, answers for yours
and can get certificates for it.`,
  recommendation: `Delete the record, or point it at a name that you control. In \`nsupdate\`:

\`\`\`text
update delete old.example.com. CNAME
\`\`\``,
  needs: { aliases: dnsAliases() },
  judge({ aliases }) {
    if (aliases.length === 0) return NOT_AN_ALIAS;
    // At a known service it is a takeover, which has its own check.
    return aliases
      .filter((alias) => alias.end.state === 'missing' && !serviceOf(alias))
      .map((alias) =>
        withRegistrationRisk(
          hitOnAlias(alias, `${alias.name} leads to ${alias.end.host}, which does not exist.`),
          alias.end,
        ),
      );
  },
});

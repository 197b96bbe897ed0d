import { dnsAliases } from '@/facts/dns';
import { defineCheck } from '../check';
import { hitOnAlias, NOT_AN_ALIAS } from '../dns-hits';

export const cnameLoop = defineCheck({
  id: 'cname-loop',
  kind: 'network',
  title: 'Loop of aliases',
  risk: 'HARDENING',
  cwe: [674],
  standards: ['A05:2021'],
  summary: 'A chain of CNAME records never reaches an address.',
  description: `Resolvers answer with an error, so the name is out of service, and so is any mail or certificate renewal
that depends on it. A chain of over 16 aliases counts as a loop.`,
  recommendation: `End the chain at a name that has an address, or delete it.

\`\`\`text
www.example.com.  CNAME  web.example.com.
web.example.com.  A      192.0.2.10
\`\`\``,
  needs: { aliases: dnsAliases() },
  judge({ aliases }) {
    if (aliases.length === 0) return NOT_AN_ALIAS;
    return aliases
      .filter(({ end }) => end.state === 'loop')
      .map((alias) => hitOnAlias(alias, `The aliases of ${alias.name} have no end.`));
  },
});

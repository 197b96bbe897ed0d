import { namedPort } from '@/facts/services';
import { defineCheck } from '../check';
import { hitOn, NO_SERVICE } from '../service-hits';

const PROTOCOLS = ['memcached', 'mongodb', 'mssql', 'mysql', 'postgresql', 'redis', 'zookeeper'];
const PRODUCTS = ['CouchDB', 'Elasticsearch', 'OpenSearch'];

export const publicDatabase = defineCheck({
  id: 'public-database',
  kind: 'network',
  title: 'Database on a public address',
  risk: 'MEDIUM',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:L',
  cwe: [668],
  standards: ['A05:2021'],
  summary: 'A database or cache accepts connections on a public address.',
  description: `Even behind a password, the port lets anyone guess at logins and try each new flaw of the
server. Private and loopback addresses are not reported.`,
  recommendation: `Listen on a private address, or let only the hosts of the application through the firewall.

\`\`\`sh
nft add rule inet filter input tcp dport 5432 ip saddr != 10.0.0.0/24 drop
\`\`\``,
  needs: { at: namedPort() },
  judge({ at }) {
    if (!at) return NO_SERVICE;
    const isDatabase = PROTOCOLS.includes(at.protocol) || PRODUCTS.includes(at.product ?? '');
    return isDatabase && at.isPublic
      ? [hitOn(at, `exposes ${at.product ?? at.protocol} on a public address`)]
      : [];
  },
});

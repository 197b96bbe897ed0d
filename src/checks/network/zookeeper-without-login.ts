import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const zookeeperWithoutLogin = defineCheck({
  id: 'zookeeper-without-login',
  kind: 'network',
  title: 'ZooKeeper without a login',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:L',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'ZooKeeper answers a client that gives no password, token or certificate.',
  description: `A session with no login may read the root node. Nodes are open to all by default, and they
hold the settings and locks of systems such as Kafka and Solr.`,
  recommendation: `Require SASL of every session in \`zoo.cfg\`, and set access lists on the nodes.

\`\`\`text
enforce.auth.enabled=true
enforce.auth.schemes=sasl
\`\`\``,
  ...onAccess('zookeeper', 'ZooKeeper server', 'lets a ZooKeeper session read without a login'),
});

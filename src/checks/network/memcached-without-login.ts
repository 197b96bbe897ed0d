import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const memcachedWithoutLogin = defineCheck({
  id: 'memcached-without-login',
  kind: 'network',
  title: 'memcached without a login',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:L',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'memcached answers a client that gives no password, token or certificate.',
  description: `Caches hold sessions, tokens and query results. Anyone who reaches the port can read them,
or plant values that the application will trust.`,
  recommendation: `Listen only on an address that the application alone reaches, switch UDP off, and require
SASL where the network is shared.

\`\`\`sh
memcached --listen=127.0.0.1 --udp-port=0 --enable-sasl
\`\`\``,
  ...onAccess('memcached', 'memcached server', 'takes memcached commands without a login'),
});

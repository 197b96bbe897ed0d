import { defineCheck } from '../check';
import { onAccess } from '../service-hits';

export const mqttWithoutLogin = defineCheck({
  id: 'mqtt-without-login',
  kind: 'network',
  title: 'MQTT broker without a login',
  risk: 'HIGH',
  cvss: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:L/A:N',
  cwe: [306],
  standards: ['A07:2021'],
  summary: 'An MQTT broker answers a client that gives no password, token or certificate.',
  description: `Unless topics have access lists of their own, an anonymous client can subscribe to all that
devices report, and publish commands to them.`,
  recommendation: `Turn anonymous clients away, and limit each user to its own topics. For Mosquitto:

\`\`\`text
allow_anonymous false
password_file /etc/mosquitto/passwd
acl_file /etc/mosquitto/acl
\`\`\``,
  ...onAccess('mqtt', 'MQTT broker', 'accepts MQTT clients that give no user name'),
});

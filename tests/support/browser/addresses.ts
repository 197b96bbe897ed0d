const under = (prefix, names) => names.split(/\s+/).map((name) => `${prefix}/${name}`);

/** Pages that need no login. Those of an account lead a member home. */
export const OPEN_ADDRESSES = [
  ...under('/account', 'login new token sso password/lost password/token'),
  ...under('/account/password/activate/token', '{link} MQ/{link}'),
  ...under('/account/password/reset/token', '{link} MQ/{link}'),
  '/plans/Select',
  '/docs',
  '/docs/portal',
  ...under('/public', 'newsletter newsletter/confirm/{link} verdict/{verdictToken}'),
  ...under('/public/scan', '{scan} {scan}/vuln/{check} vuln/{finding}'),
  ...under(
    '/scan/{scan}/share',
    `{token} access/{token} access/vuln/{check}/{token} access/vuln/{check}/risk/{risk}/status/open/{token}
    access/vuln/id/{finding}/{token}`,
  ),
  '/scan/share/{token}',
];

/** Every form of address that the portal answers. `{name}` stands for a record. */
export const ADDRESSES = [
  ...OPEN_ADDRESSES,
  '/',
  '/login',
  '/dashboard/posture',
  '/crosscom',
  '/proposals/{proposal}',
  '/onboarding',
  '/onboarding/switched',
  '/threat',
  ...under('/threat', 'affected {threat}'),
  '/admin',
  ...under('/admin', 'alert alert/{alert} fixit vulndb survey/request accounts billing devices'),
  ...under('/inventory', 'attacksurface attacksurface/setup locations owners assets'),
  ...under(
    '/inventory/assets',
    `import android domain ios ipv4 ipv6 node {domain} android/{android} domain/{domain} ios/{ios}
    ipv4/{ipv4} ipv6/{ipv6} node/{node}`,
  ),
  '/learning',
  ...under('/learning', 'scans scans/website videos lessons/the-loop'),
  ...under('/library', 'api api/explorer audits filters sharedaccess tags testcredentials'),
  ...under('/library', 'scanners scanners/{scanner} uiautomaitonrules uiautomationrules integrations'),
  ...under('/library/uiautomaitonrules', 'new {uiRule} {uiRule}/edit'),
  ...under(
    '/library/integrations',
    'appcenter azure bitbucket circleci github gitlab gocd jenkins jira mcp saml servicenow slack teamcity vanta',
  ),
  ...under(
    '/library/agent',
    'store publish edit builds {agent} {agent}/edit {agent}/builds {agent}/builds/{build}',
  ),
  '/plans',
  ...under('/plans', 'asset asset?id={domain} assets new TestimonialCard payment/{quote}'),
  '/plans/payment/success?reference={order}',
  ...under('/policies', 'patching priority release rules rules/new rules/{rule} rules/{rule}/edit'),
  ...under('/remediation', 'settings exceptions tickets tickets/new tickets/{ticket}'),
  ...under('/scan', 'new list import ide ide/{scan} {scan} {scan}/verdict'),
  ...under('/scan', 'monitoring monitoring/new monitoring/{monitor} monitoring/{monitor}/edit'),
  ...under('/scan/{scan}/vuln', 'id/{finding} {check} {check}/risk/{risk} {check}/risk/{risk}/status/open'),
  ...under('/scan/vuln', 'id/{finding} {check}'),
  ...under('/settings', 'access accountsecurity extension invitations new organisation profile required'),
];

const UNKNOWN = {
  agent: 'corp/unknown',
  check: 'debuggable-app',
  risk: 'high',
  threat: 'CVE-2024-9999',
  ticket: 'CORP-9999',
};

/** A record that `records` lacks gets an id that names nothing, and the address then `dangles`. */
export function fillIn(address, records = {}) {
  let dangles = false;
  const href = address.replace(/\{(\w+)\}/g, (_, name) => {
    dangles ||= !(name in records);
    return records[name] ?? UNKNOWN[name] ?? 9999;
  });
  return { href, dangles };
}

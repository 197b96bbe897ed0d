/** The short path through the manual, in reading order. Each name is that of a file in docs/. */
export const GUIDE = [
  'first-scan',
  'discovery',
  'triage',
  'extension',
  'ci',
  'operating',
  'limits',
  'writing-a-check',
];

/** All other pages. The README lists them in the same groups. */
export const REFERENCE: Record<string, string[]> = {
  'Finding your way': ['portal', 'demo', 'learning', 'copilot', 'extension-details', 'faq'],
  Assets: ['inventory', 'search', 'asset-csv', 'discovery-options', 'discovery-sources', 'app-stores'],
  Scanning: ['scans', 'safety', 'checks', 'credentials', 'ui-rules', 'monitoring', 'scanners'],
  'Sites and networks': ['web', 'site-checks', 'active-checks', 'network', 'tls-and-dns'],
  Apps: ['android', 'android-code', 'android-native', 'ios', 'components', 'devices', 'mobsf'],
  'Builds and their code': ['builds', 'releases', 'explorer', 'explorer-code', 'explorer-records'],
  Findings: ['remediation', 'threats', 'affected', 'automation', 'import', 'reports', 'sharing'],
  'Scripts and your own checks': ['cli', 'api', 'mcp', 'ostorlab', 'agents', 'writing-agents', 'templates'],
  Integrations: ['integrations', 'trackers', 'jira', 'servicenow', 'slack', 'vanta', 'distribution'],
  People: ['accounts', 'organisations', 'sso', 'audit', 'plans'],
  'Running a server': ['install', 'server', 'administration', 'backups', 'scaling'],
  'The project': ['security', 'contributing', 'architecture', 'development', 'tested', 'benchmarks'],
};

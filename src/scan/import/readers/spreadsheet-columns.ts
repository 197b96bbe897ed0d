/** The columns of a generic list of findings, and the other headings that tools and people give them. */
export const ALIASES = {
  title: [
    'name',
    'finding',
    'vulnerability',
    'vulnerability name',
    'plugin name',
    'issue',
    'definition.name',
  ],
  severity: ['risk', 'risk rating', 'rating', 'risk factor'],
  // Tenable numbers the severity, and words it here.
  risk: ['risk factor'],
  asset: ['target'],
  asset_type: ['platform'],
  host: ['hostname', 'domain', 'ip', 'ip address', 'asset.name'],
  url: ['uri', 'endpoint'],
  port: [],
  protocol: [],
  file: ['file path', 'path'],
  line: [],
  component: ['component name', 'package'],
  location: [],
  parameter: ['param'],
  rule: ['rule id', 'check', 'check id'],
  // Only Nessus and Tenable exports have it.
  plugin_id: ['plugin', 'definition.id'],
  tool: ['scanner'],
  description: ['definition.description'],
  message: ['details', 'detail', 'synopsis', 'definition.synopsis'],
  recommendation: ['mitigation', 'solution', 'remediation', 'steps to remediate', 'definition.solution'],
  references: ['see also'],
  evidence: ['proof', 'plugin output', 'plugin text', 'output'],
  confidence: [],
  cwe: ['cwe id'],
  cvss: ['cvssv3', 'cvss3 vector', 'cvss v3 vector', 'cvss vector'],
  cvss_score: ['cvssv3 score', 'cvss v3.0 base score', 'cvss v3 base score', 'cvss3 base score'],
  first_seen: ['date'],
  false_positive: [],
  duplicate: [],
  active: [],
  // Only our own export has these.
  dna: [],
  place: [],
  // Only DefectDojo's export has these.
  false_p: [],
  risk_accepted: [],
  is_mitigated: [],
} satisfies Record<string, string[]>;

export type Column = keyof typeof ALIASES;
export const COLUMNS = Object.keys(ALIASES) as Column[];

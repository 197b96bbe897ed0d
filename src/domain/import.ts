export const MAX_IMPORT = { bytes: 200 * 1024 ** 2, findings: 200_000, assets: 20_000 };

export const REPORT_FORMATS = [
  'SARIF',
  'nmap XML',
  'nuclei',
  'ZAP',
  'Burp XML',
  'MobSF',
  'Trivy',
  'Nessus',
  'CycloneDX',
  'Ostorlab',
  'DefectDojo',
  'CSV',
  'Glacis',
] as const;

/** The track of findings that a team brought from DefectDojo. */
export const MIGRATED_SOURCE = 'defectdojo';

/** The track of findings that another Glacis, or `glacis scan`, exported. */
export const EXPORTED_SOURCE = 'glacis-export';

/** What an import did to findings, or would do. */
export interface ImportCounts {
  created: number;
  verified: number;
  reopened: number;
  untouched: number;
}

/** What a report holds, as its reader found it. */
export interface ImportNotes {
  format: string;
  source: string;
  /** What the user named as the target. */
  target: string;
  unnamed: boolean;
  assetNames: string[];
  assetCount: number;
  findingCount: number;
  datedCount: number;
  noteCount: number;
  falsePositiveCount: number;
  exceptionCount: number;
  skipped: { reason: string; count: number }[];
  warnings: string[];
}

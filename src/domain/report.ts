export const REPORT_FORMATS = ['pdf', 'html', 'sarif', 'json', 'csv'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export function reportPath(scanId: number, format: ReportFormat): string {
  return `/apis/scan/${scanId}/report/${format}/`;
}

export const REPORT_FORMATS = ['pdf', 'html', 'sarif', 'json', 'csv'] as const;
/** The scan of an app also has a bill of materials. */
export const APP_REPORT_FORMATS = [...REPORT_FORMATS, 'cyclonedx'] as const;
export type ReportFormat = (typeof APP_REPORT_FORMATS)[number];

export function reportExtension(format: ReportFormat): string {
  return format === 'cyclonedx' ? 'cdx.json' : format;
}

export function formatOfFile(name: string): ReportFormat | undefined {
  return APP_REPORT_FORMATS.findLast((format) => name.toLowerCase().endsWith(`.${reportExtension(format)}`));
}

export function reportPath(scanId: number, format: ReportFormat): string {
  return `/apis/scan/${scanId}/report/${format}/`;
}

import type { ReportFormat } from '@/domain/report';
import type { Report } from './json';

/** Each is loaded when it is first used, so a scan that prints a table pays for none. */
export const REPORT_WRITERS: Record<ReportFormat, (report: Report) => Promise<string | Buffer>> = {
  json: async (report) => (await import('./json')).jsonText(report),
  sarif: async (report) => (await import('./sarif')).writeSarif(report),
  csv: async (report) => (await import('./csv')).writeFindingsCsv(report),
  html: async (report) => (await import('./html')).writeHtml(report),
  pdf: async (report) => (await import('./pdf')).writePdf(report),
  cyclonedx: async (report) => (await import('./cyclonedx')).writeCycloneDx(report),
};

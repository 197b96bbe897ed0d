import type { SourceReport } from '@/domain/discovery';

function merged(one: SourceReport, other: SourceReport): SourceReport {
  if (one.outcome === 'off') return other;
  if (other.outcome === 'off') return one;
  const found = one.found + other.found;
  // A plan that gave a source nothing to do does not soften its failure in another.
  const hasFailed = found === 0 && [one.outcome, other.outcome].includes('failed');
  return {
    source: one.source,
    outcome: hasFailed ? 'failed' : one.outcome === other.outcome ? one.outcome : 'partial',
    found,
    reason: [...new Set([one.reason, other.reason])].filter(Boolean).join(' ') || undefined,
  };
}

/** One report for each source, from those of a run's plans. */
export function mergedReports(reports: SourceReport[]): SourceReport[] {
  const bySource = new Map<string, SourceReport>();
  for (const report of reports) {
    const earlier = bySource.get(report.source);
    bySource.set(report.source, earlier ? merged(earlier, report) : report);
  }
  return [...bySource.values()];
}

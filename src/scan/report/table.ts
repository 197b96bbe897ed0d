import type { Outcome } from '@/domain/coverage';
import { coverageTotals } from '@/domain/coverage-summary';
import { describePlace } from '@/domain/place';
import type { Report } from './json';
import { printable } from './printable';

/** Pads every column but the last. */
function aligned(rows: string[][]): string[] {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, cell.length)));
  return rows.map((row) =>
    row.map((cell, at) => (at === row.length - 1 ? cell : cell.padEnd(widths[at] ?? 0))).join('  '),
  );
}

function findingLines({ findings }: Report): string[] {
  if (findings.length === 0) return ['No findings from the checks that ran.'];
  const rows = findings.flatMap(({ risk, checkId, message, location }) => {
    const place = describePlace(location);
    return [[risk, checkId, message], ...(place ? [['', '', `at ${place}`]] : [])];
  });
  return aligned([['RISK', 'CHECK', 'FINDING'], ...rows]);
}

function gapLines({ coverage }: Report): string[] {
  const section = (heading: string, outcome: Outcome): string[] => {
    const gaps = coverage.filter((one) => one.outcome === outcome && one.reason !== undefined);
    const rows = gaps.map(({ checkId, reason = '' }) => [`  ${checkId}`, reason]);
    return rows.length > 0 ? ['', heading, ...aligned(rows)] : [];
  };
  return [...section('Did not run:', 'not_run'), ...section('Ran only in part:', 'found')];
}

export function writeTable(report: Report): string {
  const { target, app, riskRating } = report;
  const heading = `${[target.key, app?.version].filter(Boolean).join(' ')} (${target.kind}), rated ${riskRating}`;
  const lines = [
    heading,
    '',
    ...findingLines(report),
    ...gapLines(report),
    '',
    coverageTotals(report.coverage),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

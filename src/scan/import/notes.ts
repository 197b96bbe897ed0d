import { nameOf } from '@/domain/asset';
import type { ImportNotes } from '@/domain/import';
import { counted } from '@/domain/wording';
import type { ImportedReport } from './assemble';

const TARGETS_NAMED = 5;

export function notesOf(
  { format, source, results, skipped, warnings, unnamed }: ImportedReport,
  target: string,
): ImportNotes {
  const findings = results.flatMap((result) => result.findings);
  const histories = findings.flatMap(({ history }) => history ?? []);
  const dismissed = (kind: string): number =>
    histories.filter(({ dismissal }) => dismissal?.kind === kind).length;
  return {
    format,
    source,
    target,
    unnamed,
    assetNames: results.slice(0, TARGETS_NAMED).map(({ asset }) => nameOf(asset)),
    assetCount: results.length,
    findingCount: findings.length,
    datedCount: histories.filter(({ firstSeenTime }) => firstSeenTime).length,
    noteCount: histories.reduce((sum, { notes = [] }) => sum + notes.length, 0),
    falsePositiveCount: dismissed('FALSE_POSITIVE'),
    exceptionCount: dismissed('EXCEPTION'),
    skipped,
    warnings,
  };
}

export function describeContents({ format, findingCount, assetCount }: ImportNotes): string {
  return `${counted(findingCount, 'finding')} on ${counted(assetCount, 'asset')} (${format})`;
}

export function adviceOn({ unnamed, assetCount, skipped, warnings }: ImportNotes): string[] {
  return [
    ...(unnamed && assetCount > 0
      ? ['The report does not name its target. Give one, to keep projects apart.']
      : []),
    ...warnings,
    ...skipped.map(({ reason, count }) => `Left out, ${reason}: ${count}.`),
  ];
}

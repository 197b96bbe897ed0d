import { z } from 'zod';
import { Refusal } from '@/domain/errors';
import { EXPORTED_SOURCE } from '@/domain/import';
import { isImported } from '@/domain/scan-words';
import { has, textOf } from '../fields';
import { excerpt } from '../proof';
import { vectorOf } from '../ratings';
import type { Draft, Entry, Reader, Reading } from '../reading';
import { ownReport, type OwnFinding, type OwnReport } from './glacis-schema';

const sarifRun = z.object({
  properties: z.object({ glacis: z.looseObject({}) }),
  results: z.array(
    z.object({ properties: z.object({ glacis: z.looseObject({}), evidence: z.array(z.string()) }) }),
  ),
});

function draftOf({ checkId, location, cvss = '', status: kind, ...finding }: OwnFinding): Draft {
  const { dismissalReason: reason, dismissalEndTime: endTime, firstSeenTime, notes } = finding;
  const dismissal =
    kind === 'EXCEPTION' || kind === 'FALSE_POSITIVE' ? ({ kind, reason, endTime } as const) : undefined;
  return {
    ...finding,
    rule: checkId,
    tool: '',
    place: location,
    cvss: vectorOf(cvss),
    history: (firstSeenTime ?? notes ?? dismissal) ? { firstSeenTime, notes, dismissal } : undefined,
  };
}

function* entriesOf({ assets, findings }: OwnReport): Generator<Entry> {
  for (const target of assets) yield { target };
  for (const finding of findings) yield { finding: draftOf(finding) };
}

/** A file cannot answer for what this server saw itself. What another tool found stays on that tool's track. */
export function ownReading(format: string, report: OwnReport): Reading {
  const { source, branch } = report.scan;
  const track = source === 'glacis' ? EXPORTED_SOURCE : `${source}-export`;
  return { format, source: isImported(source) ? source : track, branch, entries: entriesOf(report) };
}

export const readOwnJson: Reader = (document) => {
  if (!has(document, 'schemaVersion', 'target', 'findings', 'coverage')) return undefined;
  if (document.schemaVersion !== 1)
    throw new Refusal(`It has schema version ${textOf(document.schemaVersion)}, and this Glacis reads 1.`);
  return ownReading('Glacis JSON', ownReport.parse(document));
};

export const readOwnSarif: Reader = (document) => {
  const runs: unknown[] = has(document, 'runs') && Array.isArray(document.runs) ? document.runs : [];
  const [run] = runs;
  if (runs.length !== 1 || !has(run, 'properties') || !has(run.properties, 'glacis')) return undefined;
  const { properties, results } = sarifRun.parse(run);
  const findings = results.map(({ properties: { glacis, evidence } }) => ({
    ...glacis,
    evidence: evidence.flatMap((item) => {
      const [caption = '', ...lines] = item.split('\n');
      return excerpt(caption, lines.join('\n')) ?? [];
    }),
  }));
  return ownReading('Glacis SARIF', ownReport.parse({ ...properties.glacis, findings }));
};

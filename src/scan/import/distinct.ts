import type { AssetRef } from '@/domain/asset';
import type { IdentifiedFinding } from '@/domain/finding';
import { compareRisk } from '@/domain/risk';
import { identify } from '../identity';

/** The findings that share a `dna`, by their occurrence. */
export type Repeats = Map<string, [IdentifiedFinding, ...IdentifiedFinding[]]>;

const byNumbers = new Intl.Collator('en', { numeric: true }).compare;

function merge(findings: [IdentifiedFinding, ...IdentifiedFinding[]]): IdentifiedFinding {
  if (findings.length === 1) return findings[0];
  const [worst] = findings.sort((a, b) => compareRisk(a.risk, b.risk));
  const evidence = new Map(
    findings.flatMap((one) => one.evidence).map((item) => [JSON.stringify(item), item]),
  );
  const message = [...new Set(findings.map((one) => one.message))].join('\n');
  return { ...worst, message, evidence: [...evidence.values()] };
}

/**
 * Repeats of one occurrence become one finding with all their evidence. Several occurrences at one place are
 * numbered in their own order, which neither a shuffled report nor lines added above them changes.
 */
export function distinctFindings(asset: AssetRef, repeats: Repeats): IdentifiedFinding[] {
  return [...repeats]
    .sort(([a], [b]) => byNumbers(a, b))
    .map(([, findings], index) => {
      const finding = merge(findings);
      if (index === 0) return finding;
      const item = `${finding.place.item ?? ''} #${index + 1}`.trim();
      return identify(asset, { ...finding, place: { ...finding.place, item } });
    });
}

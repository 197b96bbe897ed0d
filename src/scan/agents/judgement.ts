// From what agents saw to findings and coverage.
import type { Hit } from '@/checks/check';
import { onePerPlace, toFinding, type Judgement } from '@/checks/judge';
import { agentCheckId, type AgentCheck } from '@/domain/agent';
import type { Coverage, Outcome } from '@/domain/coverage';
import type { Evidence } from '@/domain/evidence';
import type { Finding } from '@/domain/finding';
import { groupBy } from '@/domain/grouped';
import type { Place } from '@/domain/place';

const MAX_MESSAGE_LENGTH = 500;
const MAX_EXCERPT_LENGTH = 2000;
/** Masked along with the part that is kept, so that a secret on its edge is still recognised. */
const MARGIN = 4096;

/** What one check did on one target. */
export interface CheckResult {
  check: AgentCheck;
  hits: Hit[];
  examined: string[];
  /** Why it saw less than it should have. */
  gap?: string;
  notApplicable?: string;
}

export interface AgentRun {
  results: CheckResult[];
  /** Why the module was stopped. */
  stopped?: string;
}

export function notRun(check: AgentCheck, gap: string): CheckResult {
  return { check, hits: [], examined: [], gap };
}

type Mask = (text: string) => string;

/** Masked, cut, and with nothing that a database refuses. */
function presentable(text: string, length: number, mask: Mask): string {
  const kept = mask(text.slice(0, length + MARGIN)).slice(0, length);
  return Buffer.from(kept).toString().replaceAll('\0', '\uFFFD');
}

export function oneLine(text: string, length: number, mask: Mask): string {
  return presentable(text, length, mask).replace(/\s+/g, ' ').trim();
}

function maskEvidence(evidence: Evidence, mask: Mask): Evidence {
  const shown = (text: string): string => presentable(text, MAX_EXCERPT_LENGTH, mask);
  if (evidence.kind === 'excerpt')
    return { ...evidence, path: shown(evidence.path), text: shown(evidence.text) };
  // The wire has masked an exchange.
  return evidence.kind === 'table'
    ? { ...evidence, rows: evidence.rows.map((row) => row.map(shown)) }
    : evidence;
}

function maskPlace(place: Place, mask: Mask): Place {
  const entries = Object.entries(place).map(([key, value]) =>
    typeof value === 'string' && !['kind', 'transport', 'origin', 'url'].includes(key)
      ? [key, presentable(value, MAX_EXCERPT_LENGTH, mask)]
      : [key, value],
  );
  return Object.fromEntries(entries) as Place;
}

export function masked(result: CheckResult, mask: Mask): CheckResult {
  const hits = result.hits.map((hit) => ({
    ...hit,
    place: maskPlace(hit.place, mask),
    message: oneLine(hit.message, MAX_MESSAGE_LENGTH, mask),
    evidence: hit.evidence.map((one) => maskEvidence(one, mask)),
  }));
  return { ...result, hits, gap: result.gap && oneLine(result.gap, MAX_MESSAGE_LENGTH, mask) };
}

function findingsOf(agentKey: string, results: CheckResult[]): Finding[] {
  return onePerPlace(
    results.flatMap(({ check, hits }) =>
      hits.map((hit) => ({
        ...toFinding({ ...check, id: agentCheckId(agentKey, check.id) }, hit),
        ...(check.description && { description: check.description }),
        ...(check.recommendation && { recommendation: check.recommendation }),
        ...(check.cvss && { cvss: check.cvss }),
      })),
    ),
  );
}

function coverageOf(checkId: string, results: CheckResult[]): Coverage {
  const gap = results.find((result) => result.gap)?.gap;
  const applies = results.some(({ notApplicable }) => !notApplicable);
  let outcome: Outcome = applies ? 'passed' : 'not_applicable';
  if (gap) outcome = 'not_run';
  if (results.some(({ hits }) => hits.length > 0)) outcome = 'found';
  const reason = gap ?? (applies ? undefined : results[0]?.notApplicable);
  const examined = [...new Set(results.flatMap((result) => result.examined))];
  const title = results[0]?.check.title;
  return { checkId, ...(title && { title }), outcome, ...(reason && { reason }), examined };
}

/** Joins one agent's results on the targets of one asset, such as a host's origins. */
export function judgeAgent(
  { key: agentKey, argumentsDigest }: { key: string; argumentsDigest?: string },
  results: CheckResult[],
): Judgement {
  const byCheck = groupBy(results, ({ check }) => check.id);
  return {
    findings: [...byCheck.values()].flatMap((own) => findingsOf(agentKey, own)),
    coverage: Array.from(byCheck, ([id, own]) => ({
      ...coverageOf(agentCheckId(agentKey, id), own),
      ...(argumentsDigest && { argumentsDigest }),
    })),
  };
}

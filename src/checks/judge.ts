import { mergeCoverage, type Coverage, type SubjectCoverage } from '@/domain/coverage';
import { messageOf } from '@/domain/errors';
import type { Finding } from '@/domain/finding';
import { normalisePlace, placeKey } from '@/domain/place';
import { compareRisk, isAtLeast } from '@/domain/risk';
import { Incomplete, type FactQuery } from '@/facts/query';
import type { ReportProgress, Subject } from '@/facts/subject';
import type { Check, Hit } from './check';

const MAX_EVIDENCE_PER_FINDING = 10;
/** Most checks take less time than it takes to tell of them. */
const CHECKS_PER_REPORT = 10;

export interface Judgement {
  findings: Finding[];
  coverage: Coverage[];
}

type Ask = (query: FactQuery) => Promise<unknown>;

function askOnce({ answerers }: Subject): Ask {
  const replies = new Map<string, Promise<unknown>>();
  return ({ name, args }) => {
    const key = args === undefined ? name : JSON.stringify([name, args]);
    const reply =
      replies.get(key) ??
      answerers.find((answerer) => answerer.name === name)?.reply(args) ??
      Promise.reject(new Error(`This kind of scan does not gather ${name}.`));
    replies.set(key, reply);
    return reply;
  };
}

async function runCheck(
  check: Check,
  { areas, answerers }: Subject,
  ask: Ask,
): Promise<SubjectCoverage & { hits: Hit[] }> {
  try {
    const facts: Record<string, unknown> = {};
    let gap: string | undefined;
    for (const [name, query] of Object.entries(check.needs)) {
      const reply = await ask(query);
      facts[name] = reply instanceof Incomplete ? reply.value : reply;
      if (reply instanceof Incomplete) gap = reply.reason;
    }
    const verdict = check.judge(facts);
    for (const { name } of Object.values(check.needs))
      gap ??= answerers.find((answerer) => answerer.name === name)?.lateGap?.();
    const hits = Array.isArray(verdict) ? verdict : [];
    const result = { areas, hits, complete: gap === undefined, reason: gap };
    if (hits.length > 0) return { ...result, outcome: 'found' };
    if (gap !== undefined) return { ...result, outcome: 'not_run' };
    if (Array.isArray(verdict)) return { ...result, outcome: 'passed' };
    return { ...result, outcome: 'not_applicable', reason: verdict.notApplicable };
  } catch (error) {
    return { areas, hits: [], complete: false, outcome: 'not_run', reason: messageOf(error) };
  }
}

export function toFinding(
  check: Pick<Check, 'id' | 'title' | 'risk' | 'cwe'>,
  { place, message, evidence, confidence = 'certain', risk = check.risk, library }: Hit,
): Finding {
  return {
    checkId: check.id,
    title: check.title,
    risk: confidence === 'tentative' && isAtLeast(risk, 'LOW') ? 'POTENTIALLY' : risk,
    confidence,
    cwe: check.cwe,
    message,
    place: normalisePlace(place),
    evidence: evidence.slice(0, MAX_EVIDENCE_PER_FINDING),
    ...(library !== undefined && { library }),
  };
}

/** Hits at one place are one finding: the worst of them, with the evidence of all. */
export function onePerPlace(findings: Finding[]): Finding[] {
  const byPlace = new Map<string, Finding>();
  for (const finding of findings.toSorted((a, b) => compareRisk(a.risk, b.risk))) {
    const key = placeKey(finding.place);
    const first = byPlace.get(key);
    if (!first) byPlace.set(key, finding);
    else if (first.evidence.length < MAX_EVIDENCE_PER_FINDING) {
      const distinct = new Map(
        [...first.evidence, ...finding.evidence].map((one) => [JSON.stringify(one), one]),
      );
      first.evidence = [...distinct.values()].slice(0, MAX_EVIDENCE_PER_FINDING);
    }
  }
  return [...byPlace.values()];
}

/** Runs each check on each subject of one asset. A check or fact that fails takes no other check with it. */
export async function judge(
  checks: readonly Check[],
  subjects: readonly Subject[],
  report?: ReportProgress,
): Promise<Judgement> {
  const askers = subjects.map((subject) => ({ ...subject, ask: askOnce(subject) }));
  const findings: Finding[][] = [];
  const coverage: Coverage[] = [];
  for (const [index, check] of checks.entries()) {
    if (index % CHECKS_PER_REPORT === 0) report?.(index / checks.length, `Checking: ${check.title}`);
    const results = [];
    const needed = new Set(Object.values(check.needs).map(({ name }) => name));
    const concerned = askers.filter(({ answerers }) => answerers.some(({ name }) => needed.has(name)));
    // Where no subject has its facts, asking any of them gives the reason why the check did not run.
    for (const subject of concerned.length > 0 ? concerned : askers)
      results.push(await runCheck(check, subject, subject.ask));
    findings.push(onePerPlace(results.flatMap(({ hits }) => hits.map((hit) => toFinding(check, hit)))));
    coverage.push(mergeCoverage(check.id, results));
  }
  return { findings: findings.flat().sort((a, b) => compareRisk(a.risk, b.risk)), coverage };
}

// A web scan weighs its findings against each other, so it judges them itself. These hand the result on
// in the form that every scanner gives: checks, and the subjects on which they reach the same verdicts.
import { defineCheck, type Check, type Verdict } from '@/checks/check';
import type { Judgement } from '@/checks/judge';
import { answer, defineFact, Incomplete, type Fact } from '@/facts/query';
import type { Subject } from '@/facts/subject';

function verdictOf(checkId: string): Fact<Verdict, []> {
  return defineFact<Verdict>(`verdict.${checkId}`);
}

export function settledCheck(check: Check): Check {
  return defineCheck({
    ...check,
    needs: { verdict: verdictOf(check.id)() },
    judge: ({ verdict }) => verdict,
  });
}

export function settledSubjects({ findings, coverage }: Judgement): Subject[] {
  return coverage.flatMap(({ checkId, outcome, reason = '', examined }): Subject[] => {
    const fact = verdictOf(checkId);
    const verdict =
      outcome === 'not_applicable'
        ? { notApplicable: reason }
        : findings.filter((one) => one.checkId === checkId);
    const seen = { areas: examined, answerers: [answer(fact, () => verdict)] };
    const missed = { areas: [], answerers: [answer(fact, () => new Incomplete([], reason))] };
    return outcome === 'not_run' || (outcome === 'found' && reason) ? [seen, missed] : [seen];
  });
}

import { judge, type Judgement } from '@/checks/judge';

/** Adds `of`, which gives one check's coverage, findings and messages, and `found`, the ids of those that fired. */
export function byCheck<Result extends Judgement>(result: Result) {
  const { findings, coverage } = result;
  function of(id: string) {
    const own = findings.filter(({ checkId }) => checkId === id);
    const messages = own.map(({ message }) => message);
    return { ...coverage.find(({ checkId }) => checkId === id)!, findings: own, messages };
  }
  return { ...result, of, found: [...new Set(findings.map(({ checkId }) => checkId))].sort() };
}

export const judged = async (checks, subjects) => byCheck(await judge(checks, subjects));

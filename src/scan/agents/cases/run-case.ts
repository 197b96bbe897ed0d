import type { AgentPackage, ArgumentValues } from '@/domain/agent';
import { resolveArguments } from '@/domain/agent-arguments';
import { Refusal } from '@/domain/errors';
import type { CheckResult } from '../judgement';
import type { Station } from '../stations/station';
import { cannedStation } from './canned-station';
import type { AgentCase } from './case-file';

const MAX_PROBLEMS = 10;
const MAX_QUOTED = 200;

export type RunAgent = (station: Station, args: ArgumentValues) => Promise<CheckResult[]>;

function compare(expect: AgentCase['expect'], results: CheckResult[], isModule: boolean): string[] {
  const found = results.flatMap(({ check, hits }) =>
    hits.map(({ place, message }) => ({ check: check.id, item: place.item, message })),
  );
  const fits = (wanted: AgentCase['expect'][number], one: (typeof found)[number]): boolean =>
    wanted.check === one.check &&
    (wanted.item ?? one.item) === one.item &&
    one.message.includes(wanted.message ?? '');
  const named = ({ check, item }: { check: string; item?: string }): string =>
    item ? `${check} (${item})` : check;

  const missing = expect.filter((wanted) => !found.some((one) => fits(wanted, one)));
  const surplus = found.filter((one) => !expect.some((wanted) => fits(wanted, one)));
  // Templates that a case is not about may meet limits that do not concern it.
  const concerned = results.filter(
    ({ check }) => isModule || missing.some((wanted) => wanted.check === check.id),
  );
  return [
    ...new Set(concerned.flatMap(({ gap }) => gap ?? [])),
    ...missing.map(
      (one) =>
        `Expected ${named(one)}${one.message ? ` with "${one.message}"` : ''}, which was not reported.`,
    ),
    ...surplus.map((one) => `Did not expect ${named(one)}: ${one.message.slice(0, MAX_QUOTED)}`),
  ];
}

/** Gives what differed from the case's expectation. */
export async function runCase(
  { definition }: AgentPackage,
  given: AgentCase,
  run: RunAgent,
): Promise<string[]> {
  const { targets, checks, module } = definition;
  const kind = given.target ?? (given.tcp.length > 0 ? 'network' : targets[0]);
  if (!kind || !targets.includes(kind)) return [`The agent is not for ${kind} targets.`];
  const unknown = given.expect.find(({ check }) => !checks.some(({ id }) => id === check));
  if (unknown) return [`It expects ${unknown.check}, which is not among the checks that the agent can run.`];
  try {
    const results = await run(cannedStation(kind, given), resolveArguments(definition, given.arguments));
    return compare(given.expect, results, module !== undefined).slice(0, MAX_PROBLEMS);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error.message];
  }
}

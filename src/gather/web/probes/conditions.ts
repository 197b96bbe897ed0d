import { randomInt } from 'node:crypto';
import { Refusal } from '@/domain/errors';
import { CONDITION_ROUNDS, sqlConditions, type Conditions } from '@/facts/web-probes';
import type { SiteReply } from '../site';
import { defineProbe, type Trials } from './ledger';
import { lostWords, stableWords } from './likeness';
import { NO_INPUTS, type Input } from './targets';

type Condition = (left: number, right: number) => string;

/**
 * Each adds one AND and keeps the quotes balanced. With no OR and no comment, a statement can only match fewer
 * rows than it did. LIKE stays true where the application adds a wildcard after the value.
 */
const NUMERIC: Condition = (left, right) => ` AND ${left}=${right}`;
const QUOTED = ["'", '"'].map(
  (quote): Condition =>
    (left, right) =>
      `${quote} AND ${quote}${left}${quote} LIKE ${quote}${right}`,
);

/** The Thue-Morse sequence has no period, so a page that changes in a cycle cannot keep in step with it. */
function truthOf(round: number): boolean {
  return round.toString(2).replaceAll('0', '').length % 2 === 1;
}

/** Goes on only while some word of the baseline is lost with each false condition and kept with each true one. */
async function* compare(
  input: Input,
  value: string,
  stable: string[],
  condition: Condition,
): Trials<Conditions> {
  const rounds: Conditions['rounds'] = [];
  const shown: SiteReply[] = [];
  let telling = [...stable.keys()];
  while (rounds.length < CONDITION_ROUNDS) {
    const truth = truthOf(rounds.length);
    const number = randomInt(1000, 9000);
    const reply = await input.submit(value + condition(number, truth ? number : number + 1));
    const lost = new Set(lostWords(stable, reply));
    telling = telling.filter((word) => lost.has(word) !== truth);
    if (telling.length === 0) return;
    rounds.push({ truth, lost: telling.filter((word) => lost.has(word)) });
    if (shown.length < 2) shown.unshift(reply);
  }
  const focus = stable[telling[0] ?? 0];
  yield { ...input.at, rounds, exchanges: shown.map((reply) => reply.evidence(focus)) };
}

export const conditions = defineProbe({
  fact: sqlConditions,
  idle: NO_INPUTS,
  async *run(input: Input) {
    const { value, in: place } = input.parameter;
    const numeric = /^-?\d+(\.\d+)?$/.test(value);
    // A made-up search term finds nothing either way, but an empty one often lists something.
    const blankToo = !input.writes && !numeric && value !== '' && place !== 'path';
    for (const start of blankToo ? [value, ''] : [value]) {
      const first = start === value ? input.baseline : await input.submit(start);
      const second = await input.submit(start);
      if (first.status !== second.status && !input.writes) {
        throw new Refusal(`The answers to ${input.at.item} change too much by themselves to be compared.`);
      }
      const stable = stableWords(first, second);
      for (const condition of numeric ? [NUMERIC, ...QUOTED] : QUOTED) {
        yield* compare(input, start, stable, condition);
      }
    }
  },
});

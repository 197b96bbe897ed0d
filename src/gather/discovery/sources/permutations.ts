import { guess } from '../admit';
import { parentOf } from '../names';
import type { Run } from '../run';
import { ENVIRONMENTS } from './words';

const source = 'permutations';
const NEIGHBOURS = [-1, 1, 2];

/** The labels that people give to the siblings of a host: the next number, another environment. */
function variantsOf(label: string): string[] {
  if (label.startsWith('xn--') || label.startsWith('_')) return [];
  const [, before = '', digits, after = ''] = /^(.*?)(\d{1,9})(\D*)$/.exec(label) ?? [];
  const numbered = digits
    ? NEIGHBOURS.map((step) => Number(digits) + step)
        .filter((number) => number >= 0)
        .map(
          (number) =>
            before + String(number).padStart(digits.startsWith('0') ? digits.length : 0, '0') + after,
        )
    : ['1', '2', '01', '-1', '-2'].map((ending) => label + ending);
  const parts = label.split('-');
  const at = parts.findIndex((part) => ENVIRONMENTS.includes(part));
  const staged =
    at < 0
      ? ENVIRONMENTS.flatMap((stage) => [`${label}-${stage}`, `${stage}-${label}`])
      : [...ENVIRONMENTS.map((stage) => parts.with(at, stage)), parts.toSpliced(at, 1)].map((one) =>
          one.join('-'),
        );
  return [...numbered, ...staged].filter((one) => one && one !== label && one.length <= 63);
}

function* guessesFrom(run: Run, names: string[]): Iterable<[name: string, model: string]> {
  const seen = new Set<string>();
  for (const model of names) {
    const level = parentOf(model);
    if (!run.bounds.seedOver(level)) continue;
    for (const label of variantsOf(model.slice(0, -level.length - 1))) {
      const name = `${label}.${level}`;
      if (seen.has(name) || run.verdicts.has(name)) continue;
      if (!run.spend('permutations'))
        return run.ledger.metLimit(
          source,
          `A run tries ${run.limits.permutations.toLocaleString('en')} permutations.`,
        );
      seen.add(name);
      yield [name, model];
    }
  }
}

export function tryPermutations(run: Run, names: string[]): Promise<void> {
  return run.each(source, guessesFrom(run, names), ([name, model]) =>
    guess(run, name, source, `It is a variant of ${model}, and is in DNS.`),
  );
}

import { guess } from '../admit';
import { hostKeyOf, PLAIN_LABEL } from '../names';
import type { Frontier, Run } from '../run';
import { BUILT_IN_WORDS } from './words';

const source = 'wordlist';
const SHORT_LIST = 500;
const PROGRESS_STEP = 5000;

/** A seed and a branch get the whole list. Most other names have nothing below them, and get its head. */
function wordsBelow(run: Run, level: string, words: string[]): string[] {
  if (run.bounds.roots.has(level)) return words;
  if (run.branches.has(level) && run.spend('branchGuesses', words.length)) return words;
  const head = words.length > SHORT_LIST ? words.slice(0, SHORT_LIST) : words;
  if (run.branches.has(level)) {
    const most = run.limits.branchGuesses.toLocaleString('en');
    run.ledger.metLimit(source, `The whole word list is tried below subdomains for ${most} guesses.`);
  }
  if (run.spend('leafGuesses', head.length)) return head;
  const most = run.limits.leafGuesses.toLocaleString('en');
  run.ledger.metLimit(source, `Words are tried below names with no known subdomain for ${most} guesses.`);
  return [];
}

function* namesBelow(levels: [string, string[]][], onProgress: (share: number) => void): Iterable<string> {
  const total = levels.reduce((sum, [, words]) => sum + words.length, 0);
  let done = 0;
  for (const [level, words] of levels) {
    for (const word of words) {
      const name = PLAIN_LABEL.test(word) ? `${word}.${level}` : hostKeyOf(`${word}.${level}`);
      if (name) yield name;
      if (++done % PROGRESS_STEP === 0) onProgress(done / total);
    }
  }
}

export async function tryWords(
  run: Run,
  frontier: Frontier,
  onProgress: (share: number) => void,
): Promise<void> {
  const all = run.plan.words ?? BUILT_IN_WORDS;
  const planned: [level: string, words: string[]][] = [];
  for (const level of new Set([...frontier.branches, ...frontier.names])) {
    if (run.guessedBelow.has(level) || !run.bounds.seedOver(level) || run.bounds.forbids(`*.${level}`))
      continue;
    const words = wordsBelow(run, level, all);
    if (words.length === all.length) run.guessedBelow.add(level);
    if (words.length > 0) planned.push([level, words]);
    else if (!run.branches.has(level)) break;
  }
  const deaf = new Set<string>();
  await run.each(source, planned, async ([level]) => {
    if (await run.checker.canGuessBelow(level)) return;
    deaf.add(level);
    run.ledger.failed(source, `The DNS server gave no usable answer for names below ${level}.`);
  });
  const names = namesBelow(
    planned.filter(([level]) => !deaf.has(level)),
    onProgress,
  );
  await run.each(source, names, (name) => guess(run, name, source, 'A guess from the word list is in DNS.'));
}

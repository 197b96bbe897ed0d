import { NoValue } from './values';

const VERSION = /^v?(\d+(?:\.\d+)*)(?:-?([a-z][\w.~-]*)|-(\d[\w.~-]*))?(?:\+[\w.~-]+)?$/i;
const MAX_LENGTH = 200;
const TESTS: Record<string, (order: number) => boolean> = {
  '': (order) => order === 0,
  '=': (order) => order === 0,
  '!=': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};

interface Version {
  numbers: number[];
  prerelease?: string;
}

function readVersion(text: string): Version {
  const [, numbers, word, digits] = (text.length <= MAX_LENGTH && VERSION.exec(text.trim())) || [];
  if (!numbers) throw new NoValue('a value is not a version');
  return { numbers: numbers.split('.').map(Number), prerelease: word ?? digits };
}

function compare(a: Version, b: Version): number {
  for (let at = 0; at < Math.max(a.numbers.length, b.numbers.length); at++) {
    const order = (a.numbers[at] ?? 0) - (b.numbers[at] ?? 0);
    if (order !== 0) return order;
  }
  if (!a.prerelease || !b.prerelease) return Number(!a.prerelease) - Number(!b.prerelease);
  return a.prerelease.localeCompare(b.prerelease, 'en', { numeric: true });
}

/** Each constraint is one such as `>= 1.2` or `~> 1.2.3`, or several with commas between them. */
export function meetsConstraints(written: string, constraints: string[]): boolean {
  const version = readVersion(written);
  const results = constraints
    .flatMap((one) => one.split(','))
    .map((constraint) => {
      const [whole = '', operator = ''] = /^\s*(~>|[<>!]=|[<>=]|)/.exec(constraint) ?? [];
      const bound = readVersion(constraint.slice(whole.length));
      const order = compare(version, bound);
      const sharesStart = bound.numbers
        .slice(0, -1)
        .every((number, at) => number === (version.numbers[at] ?? 0));
      return TESTS[operator]?.(order) ?? (order >= 0 && sharesStart);
    });
  return results.every(Boolean);
}

// Text from a target or a server reaches a terminal or a CI log only through here.
import { messageOf, Refusal } from '@/domain/errors';
import { printable } from '@/scan/report/printable';

/** CI systems obey `##vso[…]`, `##teamcity[…]` and `##[…]` anywhere in a log. In JSON, the escape means the same. */
function withoutLogCommands(text: string): string {
  return text.replace(/(?<=#)#(?=\w*\[)/g, '\\u0023');
}

/** GitHub also obeys a line that starts with `::`. */
export function inertLine(line: string): string {
  return withoutLogCommands(printable(line)).replace(/^(\s*):(?=:)/, '$1\\u003a');
}

export function print(lines: string[]): void {
  process.stdout.write(lines.map((line) => `${inertLine(line)}\n`).join(''));
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split('\n'));
}

export function warn(line: string): void {
  process.stderr.write(`${inertLine(line)}\n`);
}

export function table(header: string[], rows: string[][]): string[] {
  const all = [header, ...rows].map((row) => row.map(printable));
  const widths = header.map((_, at) => all.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  return all.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function shortened(text: string, length: number): string {
  const letters = Array.from(text.slice(0, 2 * length + 1));
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : text;
}

export function cannotWrite(flag: string): (error: unknown) => never {
  return (error) => {
    throw new Refusal(`Cannot write the ${flag} file: ${messageOf(error)}`);
  };
}

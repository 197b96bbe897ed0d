import { warn } from '../output';

/** A line of the scanner's log. */
export function note(line: string): void {
  warn(`${new Date().toISOString()} ${line}`);
}

/** "1 ticket", "1,200 tickets". */
export function counted(count: number, noun: string): string {
  // The first use of a locale costs a short command a fiftieth of its time.
  const figure = Number.isInteger(count) && Math.abs(count) < 1000 ? count : count.toLocaleString('en');
  return `${figure} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first `length` characters, with an ellipsis after them if there were more. */
export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

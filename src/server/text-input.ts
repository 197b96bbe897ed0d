import { Refusal } from '@/domain/errors';

/** Trimmed text within a length. `what` starts the message: "The title", "A reason". */
export function limitedText(what: string, typed: string, maxLength: number): string {
  const text = typed.trim();
  if (text.length > maxLength) throw new Refusal(`${what} may be at most ${maxLength} characters long.`);
  return text;
}

export function requiredText(what: string, typed: string | null | undefined, maxLength: number): string {
  const text = limitedText(what, typed ?? '', maxLength);
  if (!text) throw new Refusal(`${what} is required.`);
  return text;
}

export const MAX_SEARCHES = 20;

export function requireFewWords(...lists: (string[] | null | undefined)[]): void {
  if (lists.flatMap((list) => list ?? []).length > MAX_SEARCHES)
    throw new Refusal(`Search for at most ${MAX_SEARCHES} words at once.`);
}

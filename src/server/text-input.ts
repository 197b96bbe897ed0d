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

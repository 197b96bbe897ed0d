import type { Evidence } from '@/domain/evidence';
import type { Value } from '../language/values';

/** What came back, in any protocol. Many templates may hold the same one. */
export interface Answer {
  /** The URL, name or port that was asked. */
  at: string;
  part(name: string): Value | undefined;
  /** The exchange, with the text around `focus` where it is long. */
  evidence(focus?: string): Evidence[];
  /** Why it says too little for a template to pass. */
  gap?: string;
  /** Whether its end is missing, so that nothing can be said to be absent from it. */
  cut?: boolean;
  /** Whether the server turned down a TLS offer. Nothing then matches. */
  declined?: boolean;
  /** What it holds in memory, roughly. */
  size: number;
}

/** Works out each part once, when it is first asked for. */
export function lazyParts(
  makers: Record<string, () => Value | undefined>,
  others?: (name: string) => Value | undefined,
): Answer['part'] {
  const made = new Map<string, Value | undefined>();
  return (name) => {
    if (!made.has(name)) made.set(name, Object.hasOwn(makers, name) ? makers[name]?.() : others?.(name));
    return made.get(name);
  };
}

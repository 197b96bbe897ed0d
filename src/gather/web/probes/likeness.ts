// Pages change by themselves, with clocks, tokens and adverts, so they are compared by the words that stay.
import type { SiteReply } from '../site';
import { locationOf, readableText } from './replies';

const MAX_TRIES = 6;

function wordsOf(reply: SiteReply): Set<string> {
  const words = new Set(readableText(reply).match(/[\p{L}\p{N}]+/gu));
  // A redirect to a new record differs from the last in its number only.
  const destination = locationOf(reply)?.replace(/[?#].*/, '');
  return words.add(`status ${reply.status} ${destination?.replace(/\d+/g, '0') ?? ''}`);
}

export function stableWords(first: SiteReply, second: SiteReply): string[] {
  const again = wordsOf(second);
  return [...wordsOf(first)].filter((word) => again.has(word));
}

/** The indexes of the stable words that a reply lacks. */
export function lostWords(stable: readonly string[], reply: SiteReply): number[] {
  const words = wordsOf(reply);
  return stable.flatMap((word, index) => (words.has(word) ? [] : [index]));
}

/** Whether a reply is what two earlier ones were, with no more new words than they had between them. */
export function isLike(reply: SiteReply, first: SiteReply, second: SiteReply): boolean {
  const stable = stableWords(first, second);
  const most = Math.max(wordsOf(first).size, wordsOf(second).size);
  return (
    reply.status === first.status && lostWords(stable, reply).length === 0 && wordsOf(reply).size <= most
  );
}

type Ask = () => Promise<SiteReply>;

/** Gives the reply that it judged, and whether it is what the genuine request gets. */
export type Comparer = (ask: Ask) => Promise<{ reply: SiteReply; isSame: boolean }>;

/** A rotating tip or advert can make one answer differ, so both requests are repeated before they count as unlike. */
export function comparingWith(genuine: SiteReply, askGenuine: Ask): Comparer {
  const samples = [genuine];
  return async (ask) => {
    for (let tries = 1; ; tries++) {
      if (samples.length <= tries) samples.push(await askGenuine());
      const reply = await ask();
      const isSame = samples.slice(1).some((sample) => isLike(reply, genuine, sample));
      if (isSame || reply.status !== genuine.status || tries === MAX_TRIES) return { reply, isSame };
    }
  };
}

import type { Breakout } from '@/facts/web-probes';
import { maskUrl } from '@/facts/web-masking';
import type { SiteReply } from '../site';
import type { Trials } from './ledger';
import { LEAD, newMarker } from './markers';
import { isPage } from './replies';
import { parsedAs, positionsOf, type Position } from './sightings';
import type { Input } from './targets';

/** An unknown element with a handler for an event that does not exist. */
export function inertElement(proof: string): string {
  return `<${proof} on${proof}=1></${proof}>`;
}

/**
 * Values that leave a position and do nothing there. Those that a site may keep leave its scripts valid:
 * `typeof` throws no error, and `</scriptx>` ends no script, though it shows that `</script>` would.
 */
function breakouts(
  { context, closer, inScriptElement }: Position,
  proof: string,
  mayBeKept: boolean,
): string[] {
  if (context === 'URL') return [`javascript:${proof}`];
  if (context === 'attribute') return [`${LEAD}${closer} on${proof}=${closer}1`];
  if (context !== 'script') return [LEAD + closer + inertElement(proof)];
  if (inScriptElement) return [`${LEAD}</script${proof}>`];
  if (closer === '`') return [`${LEAD}\${typeof(${proof})}`];
  if (closer === '') return [`typeof(${proof})`];
  const plain = `${LEAD}${closer}-typeof(${proof})-${closer}`;
  // For a site that escapes the quote, but not the backslash.
  return mayBeKept ? [plain] : [plain, `${LEAD}\\${closer}-typeof(${proof})//`];
}

/** Tries to leave each position in which `page` shows the marker. `show` leads from the answer to the page to read. */
export async function* breakOut(
  input: Pick<Input, 'at' | 'writes' | 'marker' | 'submit'>,
  page: SiteReply,
  show: (answer: SiteReply) => Promise<SiteReply>,
): Trials<Breakout> {
  if (!isPage(page)) return;
  for (const position of positionsOf(page.text, input.marker)) {
    const proof = newMarker();
    for (const value of breakouts(position, proof, input.writes)) {
      const answer = await input.submit(value);
      const shown = await show(answer);
      const parsed = isPage(shown) && parsedAs(shown.text, proof);
      if (!parsed) continue;
      const exchanges = [...new Set([shown, answer])].map((reply) => reply.evidence(proof));
      const shownAt = maskUrl(shown.url.replace(/\?.*/, ''));
      yield { ...input.at, context: position.context, parsedAs: parsed, shownAt, exchanges };
      if (parsed !== 'element') return;
    }
  }
}

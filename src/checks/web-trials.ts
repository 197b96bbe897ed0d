import type { Breakout, Interpreter, Parsed, Probed, ProvokedError, Trial } from '@/facts/web-probes';
import type { Hit, Verdict } from './check';

type Remark = Pick<Hit, 'message' | 'confidence' | 'risk'> & Partial<Pick<Hit, 'place' | 'evidence'>>;

/** A hit for each trial on which `remark` has something to say, at the trial's URL and parameter. */
export function judgeTrials<Seen>(
  probed: Probed<Seen>,
  remark: (trial: Trial & Seen) => Remark | false | undefined,
): Verdict {
  if (!Array.isArray(probed)) return probed;
  return probed.flatMap((trial): Hit[] => {
    const { url, item, exchanges } = trial;
    const said = remark(trial);
    return said ? [{ place: { kind: 'url', url, ...(item && { item }) }, evidence: exchanges, ...said }] : [];
  });
}

/** An error counts when it comes each time with the broken value, and not with the good one. */
export function judgeErrors(
  probed: Probed<ProvokedError>,
  interpreter: Interpreter,
  message: (item: string | undefined, product: string) => string,
): Verdict {
  return judgeTrials(
    probed,
    (error) =>
      error.interpreter === interpreter &&
      error.repeated &&
      !error.inControl && {
        message: message(error.item, error.product),
        confidence: interpreter === 'runtime' ? 'certain' : 'firm',
      },
  );
}

const BECAME: Record<Parsed, Pick<Hit, 'confidence'> & { what: string }> = {
  handler: { what: 'an event handler' },
  code: { what: 'script code' },
  'script-url': { what: 'a javascript: address' },
  'script-end-tag': { what: 'an unescaped end tag', confidence: 'firm' },
  // A filter removed the handler, and may or may not remove all else that runs.
  element: { what: 'an element without its handler', confidence: 'tentative' },
};

export function remarkOnMarkup(parsedAs: Parsed, start: string): Remark {
  const { what, confidence } = BECAME[parsedAs];
  return { message: `${start} as ${what}.`, confidence };
}

export function describeContext({ context }: Breakout): string {
  return context === 'text' ? "the page's text" : `${context === 'attribute' ? 'an' : 'a'} ${context}`;
}

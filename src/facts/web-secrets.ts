import { findSecrets } from './secrets';
import type { ScriptSecret } from './web';
import { maskUrl } from './web-masking';

const MAX_PER_KIND = 10;

/** An inline script has no `url`; its `firstLine` is where it starts in the page. */
export function findScriptSecrets(script: {
  text: string;
  url?: string;
  firstLine?: number;
}): ScriptSecret[] {
  const { text, url, firstLine = 1 } = script;
  const scriptUrl = url && maskUrl(url);
  const counts = new Map<string, number>();
  let line = firstLine;
  let counted = 0;
  return findSecrets(text).flatMap(({ id, label, masked, index }) => {
    for (; counted < index; counted++) if (text[counted] === '\n') line++;
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    return count > MAX_PER_KIND ? [] : [{ scriptUrl, patternId: id, label, masked, line }];
  });
}

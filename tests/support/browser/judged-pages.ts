// axe is slow, and a walk meets the same markup under many addresses and roles. So each is judged once in a run.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { seriousFaultsOf } from './accessibility';

/** Runs in the page. `main` less its numbers and generated ids, and the kinds of element around it. */
function markup() {
  const ids = new Map();
  const main = document.querySelector('main');
  const around = [...document.querySelectorAll('body *:not(main *)')].map(
    (one) => `${one.tagName} ${one.role} ${one.getAttribute('class')} ${one.getAttributeNames()}`,
  );
  return {
    main: main.outerHTML.replace(/ (?:class|style)="[^"]*"|_r_[\da-z]+_|\d+/g, (part) => {
      if (part.startsWith('_')) return ids.get(part) ?? ids.set(part, `#${ids.size}`).get(part);
      return part.startsWith(' ') ? part : '0';
    }),
    shell: `${document.title === ''} ${[...new Set(around)].sort()}`,
  };
}

/** A file, so that all workers know, and so does the one that replaces a worker after a failure. */
function markOf(text) {
  const folder = path.join(test.info().project.outputDir, 'judged');
  mkdirSync(folder, { recursive: true });
  return path.join(folder, createHash('sha256').update(text).digest('hex'));
}

/** Gives a function that tells axe's serious faults of the page, less the parts that passed before. */
export function judgeOf(page) {
  const themes = ['light', 'dark'];
  return async () => {
    const { main, shell } = await page.evaluate(markup);
    const marks = [markOf(main), markOf(shell)];
    const [mainPassed, shellPassed] = marks.map((mark) => existsSync(mark));
    if (mainPassed && shellPassed) return [];
    const faults = await seriousFaultsOf(page, { within: shellPassed ? 'main' : undefined, themes });
    // A change of theme is slow too, so the next page starts with the one that is on.
    themes.reverse();
    if (faults.length === 0) for (const mark of marks) writeFileSync(mark, '');
    return faults;
  };
}

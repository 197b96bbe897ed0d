import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** A theme changes only colours, so a page's second needs no other rules. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. axe's whole result is slow to carry out of it, so only the faults leave. */
async function seriousFaults({ within, rules }) {
  // A new theme's colours pass down the page by transitions, which take a frame for each level.
  const isChanging = () => document.getAnimations().some((one) => one instanceof CSSTransition);
  do await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  while (isChanging());
  const { violations } = await window.axe.run(
    // Invisible sentinels with which Fluent moves the focus on: https://github.com/microsoft/tabster
    { exclude: ['[data-tabster-dummy]'], ...(within && { include: [within] }) },
    // `resultTypes` only spares describing each element that passed.
    { resultTypes: ['violations'], ...(rules && { runOnly: rules }) },
  );
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/** A pass is slow, so outside the full run each test keeps to one theme, which its title decides. */
function themesToCheck() {
  if (process.env.GLACIS_TEST_FULL) return ['dark', 'light'];
  return [test.info().title.length % 2 ? 'dark' : 'light'];
}

/** What axe finds serious in what the page shows now, or only `within` a selector. */
export async function seriousFaultsOf(page, { within, themes = themesToCheck() } = {}) {
  // Loaded once for each document, so that later passes run code that is already compiled.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE}\n;undefined`);
  const faults = [];
  for (const colorScheme of themes) {
    await page.emulateMedia({ colorScheme });
    const rules = colorScheme === themes[0] ? undefined : COLOUR_RULES;
    for (const fault of await page.evaluate(seriousFaults, { within, rules }))
      faults.push(`In the ${colorScheme} theme, ${fault}`);
  }
  return faults;
}

export async function expectAccessible(page) {
  expect(await seriousFaultsOf(page), 'axe').toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await expect.poll(overflow).toBeLessThanOrEqual(0);
}

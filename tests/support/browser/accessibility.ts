import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** The themes differ in colours alone, so one of them needs no other rules. */
const RULES = { dark: ['color-contrast', 'link-in-text-block'], light: undefined };

async function seriousFaults(page, runOnly) {
  const { violations } = await new AxeBuilder({ page })
    // Describing every element that passes takes longer than the checks.
    .options({ runOnly, resultTypes: ['violations'] })
    // Invisible sentinels with which Fluent moves the focus on: https://github.com/microsoft/tabster
    .exclude('[data-tabster-dummy]')
    // One pass in the page itself. The default opens another tab, which the side panel would follow.
    .setLegacyMode()
    .analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
}

/** axe finds nothing serious in what the page shows now, in either theme. */
export async function expectAccessible(page) {
  for (const [colorScheme, rules] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    expect(await seriousFaults(page, rules), `axe, in the ${colorScheme} theme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await expect.poll(overflow).toBeLessThanOrEqual(0);
}

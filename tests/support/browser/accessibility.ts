import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

async function seriousFaults(page) {
  const { violations } = await new AxeBuilder({ page })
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
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    expect(await seriousFaults(page), `axe, in the ${colorScheme} theme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page) {
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await expect.poll(overflow).toBeLessThanOrEqual(0);
}

import type { Locator, Page } from 'playwright-core';
import { parseSelector } from '@/domain/ui-step';

/** The best reading comes first: "Log in" means the button before it means the heading. */
function readings(page: Page, selector: string): [Locator, ...Locator[]] {
  const { by, value } = parseSelector(selector);
  const exact = { exact: true };
  switch (by) {
    case 'css':
      return [page.locator(`css=${value}`)];
    case 'id':
      return [page.locator(`css=[id="${value.replace(/["\\]/g, '\\$&')}"]`)];
    case 'label':
      return [page.getByLabel(value, exact), page.getByPlaceholder(value, exact), page.getByLabel(value)];
    case 'text':
      return [
        page.getByRole('button', { name: value, ...exact }),
        page.getByRole('link', { name: value, ...exact }),
        page.getByText(value, exact),
      ];
  }
}

/** Waits until one is visible, and gives the first. */
export async function findElement(page: Page, selector: string, timeout: number): Promise<Locator> {
  const all = readings(page, selector).map((locator) => locator.filter({ visible: true }));
  const any = all.reduce((union, next) => union.or(next)).first();
  await any.waitFor({ timeout });
  for (const locator of all.slice(0, -1)) if ((await locator.count()) > 0) return locator.first();
  return any;
}

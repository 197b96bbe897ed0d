import { GUIDE } from '@/features/support/manual/contents';
import { expectAccessible, expectNoSidewaysScroll } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';

test('a guest searches the manual, and reads the guide on a phone @full', async ({ page }) => {
  const link = (name) => page.getByRole('link', { name, exact: typeof name === 'string' });
  await page.goto('/docs');
  await page.getByRole('searchbox', { name: 'Search the manual' }).fill('secret key');
  await link('Operating: The secret key').click();
  await expect(page.getByRole('heading', { name: 'The secret key' })).toBeInViewport();
  await link('Behind a proxy').click();
  await expect(page.getByRole('heading', { name: 'Behind a proxy' })).toBeInViewport();
  await page.goBack();
  await page.goBack();
  await expect(link('Operating: The secret key')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/docs/limits#rates');
  await expect(page.getByRole('heading', { name: 'Rates' })).toBeInViewport();

  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`/docs/${GUIDE[0]}`);
  const picture = page.getByRole('img', { name: 'A scan of an Android app' });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  for (const name of GUIDE.slice(1)) {
    const next = link(/^Next: /);
    const title = (await next.innerText()).replace('Next: ', '');
    await next.click();
    await expect(page).toHaveURL(`/docs/${name}`);
    await expect(page.getByRole('heading', { name: title, level: 1 })).toBeInViewport();
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page);
});

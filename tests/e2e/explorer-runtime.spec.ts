import { once } from 'node:events';
import { createServer } from 'node:http';
import { expectAccessible } from '../support/browser/accessibility';
import { expect, test } from '../support/browser/fixtures';
import { gate } from '../support/gate';

const HOME = `<title>Shop</title><a href="#/cart">Your cart</a><script>
  console.info('<b>Ready</b>');
  function loadCart() { throw new RangeError('No cart'); }
  if (location.hash) loadCart();
</script>`;

test("a crawl's pages, console, errors and own log are explored @full", async ({ page, user }) => {
  const site = createServer(({ url }, response) =>
    response
      .writeHead(url === '/' || url === '/favicon.ico' ? 200 : 404, { 'content-type': 'text/html' })
      .end(HOME),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${site.address().port}/`;
  const { scan } = await user.call(
    `mutation { createWebScan(urls: ["${url}"], scanProfile: "Full Web Scan", qps: 10000) { scan { id } } }`,
  );
  await user.scanEnd(scan.id).finally(() => site.close());
  const main = page.getByRole('main');
  const show = (name) => page.getByRole('treeitem', { name, exact: true }).click();

  await page.goto(`/scan/ide/${scan.id}?view=ui-nodes`);
  await expect(main.getByRole('img', { name: 'Graph of 2 pages' })).toHaveAttribute('aria-busy', 'false');
  await main.getByRole('link', { name: '/#/cart' }).click();
  const chosen = main.getByRole('region', { name: 'Chosen page' });
  await expect(chosen.getByRole('listitem')).toHaveText([
    `Open ${url}`,
    'Follow the link "Your cart" to /#/cart',
  ]);
  await expect(chosen.getByRole('img')).toHaveJSProperty('naturalWidth', 1280);
  await expectAccessible(page);

  // Without its screenshot, a page keeps its small preview, and nothing is said.
  const refused = gate();
  await page.context().route('**/apis/graphql', async (route) => {
    if (route.request().postDataJSON().operationName !== 'IdeUiNodeScreenshot') return route.continue();
    await route.fulfill({ json: { errors: [{ message: 'The picture is lost.' }] } });
    refused.open();
  });
  await page.reload();
  await refused.opened;
  await expect(chosen.getByRole('img')).not.toHaveJSProperty('naturalWidth', 1280);
  await expect(page.getByText('The picture is lost.')).toBeHidden();

  await chosen.getByRole('link', { name: 'Errors' }).click();
  await expect(main.getByRole('article', { name: 'RangeError: No cart' })).toContainText(
    `loadCart ${url}:3:`,
  );

  await show('Logs');
  await expect(main.getByRole('cell', { name: '<b>Ready</b>' })).toHaveCount(2);
  await main.getByLabel('Level').selectOption('error');
  await expect(main.getByRole('row')).toHaveText([/Time/, /Uncaught RangeError: No cart/]);

  await show('Agent log');
  await main.getByLabel('Filter agent logs').fill('source:crawler.ts');
  await page.keyboard.press('Enter');
  await expect(main.getByRole('row').last()).toContainText(/The crawl of .* asked for 1 page/);
  await expectAccessible(page);
});

import { chromium } from '@playwright/test';
import { launchOptions } from '../support/browser/chromium';
import { observe } from '../support/browser/inventory';
import { startServer } from '../support/browser/server';
import { signIn } from '../support/browser/sign-in';
import { register } from '../support/server/client';
import { seconds } from './harness';

const NODES = 2000;
const GOAL_SECONDS = 2;
const RUNS = 5;

/** 20 domains, 1,780 names under them, and 200 addresses that those share. */
function estate() {
  const address = (index) => `192.0.2.${index % 200}`;
  const names = Array.from({ length: 1780 }, (_, index) => [
    `host${index}.corp${index % 20}.test`,
    { dnsRecords: [{ record: 'A', value: address(index) }] },
  ]);
  const domains = Array.from({ length: 20 }, (_, index) => [`corp${index}.test`, {}]);
  return Object.fromEntries([...domains, ...names]);
}

async function timed(work) {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** With an empty cache, so the time includes fetching Cytoscape. */
async function visit(browser, server, user) {
  const context = await browser.newContext({
    serviceWorkers: 'block',
    viewport: { width: 1360, height: 850 },
  });
  await signIn(context, user);
  const page = await context.newPage();
  const painted = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await page.goto(`${server.url}/inventory/assets?limit=${NODES}`);
  await page.locator('tbody tr').first().waitFor();
  const open = await timed(async () => {
    await page.keyboard.press('g');
    await page.waitForFunction(() =>
      document.querySelector('[aria-label^="Graph of 2,000 nodes"][aria-busy=false]'),
    );
    await painted();
  });
  const pick = await timed(async () => {
    await page.locator('[aria-label=Nodes] button').last().dispatchEvent('click');
    await page.waitForFunction(() => document.querySelector('[aria-label="Path from a seed"]'));
    await painted();
  });
  await context.close();
  return { open, pick };
}

export default async function assetGraph() {
  const server = await startServer();
  const browser = await chromium.launch(launchOptions());
  try {
    const user = await register(server);
    await observe(user, estate());
    const visits = [];
    while (visits.length < RUNS) visits.push(await visit(browser, server, user));
    const median = (figure) => visits.map((one) => one[figure]).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
    return [
      {
        measure: 'Graph of 2,000 nodes, from the key press until it is drawn (PGlite)',
        glacis: seconds(median('open')),
        goal: `under ${GOAL_SECONDS} s`,
        met: median('open') < GOAL_SECONDS,
      },
      { measure: 'Choosing one of its nodes, until its path is drawn', glacis: seconds(median('pick')) },
    ];
  } finally {
    await browser.close();
    await server.dispose();
  }
}

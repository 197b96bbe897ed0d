import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { startPracticeSite } from '@/demo/practice-site';
import { EXTENSION_FOLDER, launchExtension } from '../support/browser/extension';
import { startServer } from '../support/browser/server';
import { register } from '../support/server/client';

const GOAL_KB = 250;
const GOAL_MS = 150;
const TABS = 15;
const OTHER_ASSETS = 10_000;

async function fillInventory(user) {
  const ADD = 'mutation ($assets: [NGAssetInput!]!) { createNgAssets(assets: $assets) { createdCount } }';
  for (let first = 0; first < OTHER_ASSETS; first += 1000) {
    const assets = Array.from({ length: 1000 }, (_, index) => ({ text: `host-${first + index}.other.test` }));
    await user.call(ADD, { assets });
  }
}

/** From asking the browser for another tab until the panel holds that site's findings. Runs in the panel. */
const TIME_SWITCH = `async (url) => {
  const tab = (await chrome.tabs.query({})).find((one) => one.url === url);
  const shown = new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      const named = document.querySelector('h1')?.textContent === new URL(url).hostname;
      if (!named || !document.querySelector('[aria-label="Open findings"] li')) return;
      observer.disconnect();
      resolve(performance.now());
    }).observe(document.body, { childList: true, subtree: true, characterData: true });
  });
  const start = performance.now();
  await chrome.tabs.update(tab.id, { active: true });
  return (await shown) - start;
}`;

function timing(measure, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const median = sorted[Math.floor(sorted.length / 2)];
  return {
    measure,
    glacis: `${Math.round(median)} ms (slowest ${Math.round(sorted.at(-1))} ms)`,
    goal: `within ${GOAL_MS} ms`,
    met: median < GOAL_MS,
  };
}

export default async function extensionBench() {
  // Each loopback address is a host of its own, with the practice site's findings.
  const hosts = Array.from({ length: TABS }, (_, index) => `127.0.0.${index + 1}`);
  const sites = await Promise.all(hosts.map((host) => startPracticeSite({ variant: 'flawed', host })));
  const server = await startServer();
  const extension = await launchExtension();
  try {
    const user = await register(server);
    await fillInventory(user);
    await user.scanUrls(...sites.map(({ url }) => url));
    await extension.pair(user);
    // A tab that fails to load keeps its address, which is all that the panel reads.
    for (const { url } of sites)
      await extension.evaluate((address) => chrome.tabs.create({ url: address }), url);

    const scripts = new Set();
    extension.context.on('request', (request) => {
      const { protocol, pathname } = new URL(request.url());
      if (protocol === 'chrome-extension:' && pathname.endsWith('.js')) scripts.add(pathname);
    });
    const panel = await extension.open();
    await panel.getByText('This tab is not a web site').waitFor();
    const visitAll = async () => {
      const times = [];
      for (const { url } of sites)
        times.push(await panel.evaluate(`(${TIME_SWITCH})(${JSON.stringify(url)})`));
      return times;
    };
    const [first, again] = [await visitAll(), await visitAll()];

    const sizes = [...scripts].map(
      (file) => gzipSync(readFileSync(path.join(EXTENSION_FOLDER, file))).length,
    );
    const bytes = sizes.reduce((sum, size) => sum + size, 0);
    return [
      {
        measure: 'Side panel script, gzipped, once it shows a site',
        glacis: `${Math.round(bytes / 1000)} kB`,
        goal: `under ${GOAL_KB} kB`,
        met: bytes > 0 && bytes < GOAL_KB * 1000,
      },
      timing('Lookup after a tab change, among 10,000 assets: a new host', first),
      timing('Lookup after a tab change: a host seen before', again),
    ];
  } finally {
    await extension.context.close();
    await server.dispose();
    await Promise.all(sites.map((site) => site.close()));
  }
}

// One Full Web Scan of each twin of the practice shop, logged in, which the tests of all its checks share.
import { test } from 'vitest';
import { PRACTICE_ACCOUNT, startPracticeSite } from '@/demo/practice-site';
import { findChromium } from '@/net/chromium';
import { byCheck } from './judged';
import { oncePerRun } from './once-per-run';
import { isMissing } from './programs';
import { fullScan, PATIENT, type CrawlSettings } from './web-crawl';
import { serveDns } from './web-servers';

const hasChromium = !isMissing('Chromium', 'path' in findChromium());

/** For a twin that only a browser reaches. */
export const withChromium = test.skipIf(!hasChromium);

async function scanTwins() {
  const site = await startPracticeSite({ variant: 'flawed', shop: true });
  // By name, since nothing that is sent to a loopback address counts as crossing a network.
  const url = site.url.replace('127.0.0.1', 'shop.test');
  const { login, password, path } = PRACTICE_ACCOUNT;
  const settings: CrawlSettings = {
    scope: { dnsServer: await serveDns({ 'shop.test': ['127.0.0.1'] }) },
    options: { credentials: [{ kind: 'loginPassword', label: 'Robin', login, password, url: path }] },
    browser: hasChromium,
    limits: PATIENT,
  };
  try {
    const [flawed] = await fullScan([url], settings);
    site.setVariant('correct');
    const [correct] = await fullScan([url], settings);
    return { flawed, correct, origin: new URL(url).origin };
  } finally {
    await site.close();
  }
}

let twins: ReturnType<typeof scanTwins> | undefined;

/** The shop before and after it is put right. */
export function shopScans() {
  return (twins ??= oncePerRun('shop', scanTwins).then(({ flawed, correct, origin }) => ({
    flawed: byCheck(flawed),
    correct: byCheck(correct),
    origin,
  })));
}

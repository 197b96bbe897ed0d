import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { Cookie } from 'tough-cookie';
import { messageOf, Refusal } from '@/domain/errors';
import { maskUrl } from '@/facts/web-masking';
import { openGate } from '@/net/browser-gate';
import type { GateRequest } from '@/net/relay';
import { findChromium, launchChromium } from '@/net/chromium';
import { createGateKeeper, type Traffic, type TrafficTools } from './browser-traffic';
import { FROM_BROWSER } from './session';
import type { WebLimits } from './limits';
import type { Reply } from './wire';

export const VIEWPORT = { width: 1280, height: 800 };
/** A page has settled when it has sent nothing for this long. */
const QUIET_MS = 250;
/** Most pages that are quiet for this long stay so. */
const LULL_MS = 75;
const BUSY_MS = 150;
const MAX_SETTLING_MS = 5000;
const MAX_CLOSING_MS = 5000;
const POLL_MS = 25;
const STEPS_PER_LOGIN = 8;

export interface Tab {
  page: Page;
  requests: GateRequest[];
  replies: Reply[];
  /** Why a URL got no answer. */
  failures: ReadonlyMap<string, string>;
  /** Loads a page and lets it settle. `onLull` is called whenever it seems about to. */
  open(url: string, onLull?: () => void): Promise<void>;
  settle(): Promise<void>;
  /** Hands what a login left in the browser to the scan's session. */
  keepSession(): Promise<void>;
}

/** Chromium, started on first use. It shows one tab at a time. */
export interface Browser {
  /** Why there is none, if so. */
  readonly missing: string | undefined;
  /** Every failure is a `Refusal`. */
  withTab<Result>(
    purpose: Pick<Traffic, 'loginTo' | 'walksOn' | 'steps'>,
    work: (tab: Tab) => Promise<Result>,
  ): Promise<Result>;
  close(): Promise<void>;
}

/** Waits until the page has nothing to do, or `end` has come, and says whether that took a while. */
async function wasBusy(page: Page, end: number): Promise<boolean> {
  const asked = performance.now();
  const idle = page.evaluate('new Promise((resolve) => requestIdleCallback(() => resolve()))');
  await Promise.race([
    idle.catch(() => undefined),
    sleep(Math.max(end - asked, 0), undefined, { ref: false }),
  ]);
  return performance.now() - asked > BUSY_MS;
}

export function createBrowser(tools: TrafficTools, limits: WebLimits, program?: string): Browser {
  const { session, redactor } = tools;
  const found = findChromium(program);
  const queue = new PQueue({ concurrency: 1 });
  const closers: (() => unknown)[] = [];
  /** By origin. Unlike cookies and local storage, it would end with the login's tab. */
  const tabStorage: Record<string, string[][]> = {};
  let missing = 'missing' in found ? found.missing : undefined;
  let started: Promise<BrowserContext> | undefined;
  let current: Traffic | undefined;
  /** What a login left in local storage, for a Chromium that has to be started again. */
  let savedStorage: BrowserContextOptions['storageState'];

  async function start(): Promise<BrowserContext> {
    if ('missing' in found) throw new Refusal(found.missing);
    const gate = await openGate(createGateKeeper(() => current, tools));
    closers.push(gate.close);
    const { browser, close } = await launchChromium(found.path, gate.proxy.server);
    closers.unshift(close);
    return browser.newContext({
      storageState: savedStorage,
      proxy: { ...gate.proxy, bypass: '<-loopback>' },
      viewport: VIEWPORT,
      ignoreHTTPSErrors: true,
      acceptDownloads: false,
      // One would answer later pages from its own cache, out of the scan's sight.
      serviceWorkers: 'block',
    });
  }

  async function stop(): Promise<void> {
    await started?.catch(() => undefined);
    started = undefined;
    for (const close of closers.splice(0)) await close();
  }

  /** A Chromium that has crashed, or cannot close its tabs, is started anew for the next page. */
  async function closeTabs(context: BrowserContext): Promise<void> {
    const closing = Promise.allSettled(context.pages().map((page) => page.close()));
    const closed = await Promise.race([closing, sleep(MAX_CLOSING_MS, undefined, { ref: false })]);
    if (!closed || !context.browser()?.isConnected()) await stop();
  }

  function tabOf(page: Page, traffic: Traffic): Tab {
    const context = page.context();
    async function settle(onLull?: () => void): Promise<void> {
      const end = (traffic.lastActive = performance.now()) + MAX_SETTLING_MS;
      const isQuietFor = (span: number): boolean =>
        traffic.pending === 0 && performance.now() - traffic.lastActive >= span;
      while (!isQuietFor(QUIET_MS) && performance.now() < end) {
        if (isQuietFor(LULL_MS)) onLull?.();
        await sleep(POLL_MS);
        // A page whose scripts are still at work is quiet too, until they ask for what comes next.
        if (isQuietFor(QUIET_MS) && (await wasBusy(page, end))) traffic.lastActive = performance.now();
      }
    }
    return {
      page,
      requests: traffic.requests,
      replies: traffic.replies,
      failures: traffic.failures,
      settle,
      async open(url, onLull) {
        if (!/^https?:/.test(url)) throw new Refusal('Only http:// and https:// addresses can be opened.');
        traffic.pageUrl = url;
        // The gate adds the session's cookies to each request. These are for the page's scripts to read.
        const readable = session.cookiesFor(url).filter(({ httpOnly }) => !httpOnly);
        await context.clearCookies();
        await context
          .addCookies(readable.map(({ key, value }) => ({ name: key, value, url: new URL(url).origin })))
          .catch(() => undefined);
        const response = await page.goto(url, { waitUntil: 'domcontentloaded' });
        const failure = traffic.failures.get(response?.url().replace(/#.*/, '') ?? url);
        if (failure) throw new Refusal(failure);
        await settle(onLull);
      },
      async keepSession() {
        const { origin } = new URL(page.url());
        for (const { name, value, path } of await context.cookies(page.url())) {
          const isNew = !session.cookiesFor(page.url()).some(({ key }) => key === name);
          if (isNew)
            session.setCookie(new Cookie({ key: name, value, path, extensions: [FROM_BROWSER] }), origin);
        }
        for (const { url, headers } of traffic.requests) {
          if (!headers.authorization) continue;
          session.tokens.set(new URL(url).origin, headers.authorization);
          redactor.keep(headers.authorization.replace(/^\S+ /, ''));
        }
        savedStorage = await context.storageState();
        tabStorage[origin] = await page.evaluate('Object.entries(sessionStorage)');
      },
    };
  }

  async function useTab<Result>(traffic: Traffic, work: (tab: Tab) => Promise<Result>): Promise<Result> {
    const context = await (started ??= start()).catch((error: unknown) => {
      throw new Refusal((missing = messageOf(error)));
    });
    const steps = (traffic.loginTo ?? traffic.walksOn) ? STEPS_PER_LOGIN + (traffic.steps ?? 0) : 0;
    const allowed = steps > 0 ? limits.stepMs * steps : limits.renderMs;
    const finished = new AbortController();
    const named = (): string => maskUrl(traffic.pageUrl ?? 'a page');
    try {
      const page = await context.newPage();
      current = traffic;
      if (Object.keys(tabStorage).length > 0 && !traffic.loginTo) {
        await page.addInitScript(
          `for (const [name, value] of ${JSON.stringify(tabStorage)}[location.origin] ?? []) sessionStorage.setItem(name, value);`,
        );
      }
      // A page that loops for ever never answers, whatever is asked of it.
      const late = sleep(allowed, undefined, finished).then(() => {
        throw new Refusal(`Chromium did not finish ${named()} within ${allowed / 1000} seconds.`);
      });
      return await Promise.race([work(tabOf(page, traffic)), late]);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw new Refusal(
        redactor.text(`Chromium could not load ${named()}: ${messageOf(error).split(/ at http|\n/)[0]}`),
      );
    } finally {
      finished.abort();
      current = undefined;
      await closeTabs(context);
    }
  }

  return {
    get missing() {
      return missing;
    },
    withTab: (purpose, work) =>
      queue.add(() =>
        useTab(
          { ...purpose, requests: [], replies: [], pending: 0, lastActive: 0, failures: new Map() },
          work,
        ),
      ),
    close: stop,
  };
}

import { DEFAULT_MAX_PAGES } from '@/domain/web-options';
import { PACING_LIMITS } from '@/net/pacing';

/** docs/web.md states each of these. */
export const WEB_LIMITS = {
  ...PACING_LIMITS,
  requestMs: 30_000,
  /** For the crawls of all origins together. */
  crawlMs: 15 * 60_000,
  /** Leaves time to judge what was gathered before the scan's process is ended. */
  scanMs: 50 * 60_000,
  /** Pages of an origin that the crawl loads in Chromium. */
  renders: 300,
  /** Those that are probed there, each of which is loaded several times. */
  probedRenders: 50,
  renderMs: 15_000,
  /** For one step of a scripted login. */
  stepMs: 15_000,
  renewals: 5,
  /** What a scan keeps for the explorer, as docs/explorer-records.md states. */
  uiNodes: 200,
  imageBytes: 16 * 1024 ** 2,
  consoleLines: 5000,
  stackTraces: 500,
};

export type WebLimits = typeof WEB_LIMITS;

/** A page limit above the default raises Chromium's limits in proportion, and the crawl's time up to twice. */
export function limitsFor(maxPages: number): WebLimits {
  const factor = Math.max(1, maxPages / DEFAULT_MAX_PAGES);
  return {
    ...WEB_LIMITS,
    crawlMs: WEB_LIMITS.crawlMs * Math.min(factor, 2),
    renders: Math.round(WEB_LIMITS.renders * factor),
    probedRenders: Math.round(WEB_LIMITS.probedRenders * factor),
  };
}

export function describeChromiumLimit(count: number, what: 'loaded' | 'probed'): string {
  return `Only ${count.toLocaleString('en')} pages of an origin are ${what} in Chromium. A higher page limit allows more.`;
}

// A single-page app serves one file at every path, and many of those paths are one view with other data.
import { hash } from 'node:crypto';
import type { Page } from 'playwright-core';

/** Of scripts, in characters. A script beyond it counts as new code each time. */
const MAX_REMEMBERED = 64 * 1024 ** 2;

interface ScriptRun {
  url: string;
  /** Outer ranges come before those within them. */
  ranges: { startOffset: number; endOffset: number; count: number }[];
}

/** Tells which pages are the same file as an earlier one, and ran no branch of a script that those did not. */
export interface Repeats {
  urls: Set<string>;
  /** For each page that may be loaded, as the server sent it. */
  note(url: string, html: string): void;
  /** Call it before the page is opened, and what it gives once the page has settled. */
  watch(url: string, page: Page): Promise<(() => Promise<void>) | undefined>;
}

async function startCoverage(page: Page): Promise<() => Promise<ScriptRun[]>> {
  // Playwright's own coverage also starts the debugger, and fetches each script's source.
  const session = await page.context().newCDPSession(page);
  await session.send('Profiler.enable');
  await session.send('Profiler.startPreciseCoverage', { detailed: true });
  return async () => {
    const { result } = await session.send('Profiler.takePreciseCoverage');
    return result.map(({ url, functions }) => ({ url, ranges: functions.flatMap(({ ranges }) => ranges) }));
  };
}

export function createRepeats(): Repeats {
  const urls = new Set<string>();
  const files = new Map<string, string>();
  const copies = new Map<string, number>();
  /** For each script of each file, a 1 at each character that has run. */
  const ran = new Map<string, Uint8Array>();
  let remembered = 0;

  function addRun(script: string, ranges: ScriptRun['ranges']): boolean {
    const length = ranges.reduce((end, { endOffset }) => Math.max(end, endOffset), 0);
    const key = `${script} ${length}`;
    if (!ran.has(key) && (remembered += length) > MAX_REMEMBERED) return true;
    const [before, now] = [ran.get(key) ?? new Uint8Array(length), new Uint8Array(length)];
    ran.set(key, before);
    for (const { startOffset, endOffset, count } of ranges)
      now.fill(Math.min(count, 1), startOffset, endOffset);
    let isNew = false;
    for (let at = 0; at < length; at++) {
      if (now[at] === 0 || before[at] === 1) continue;
      before[at] = 1;
      isNew = true;
    }
    return isNew;
  }

  return {
    urls,
    note(url, html) {
      const file = hash('sha1', html);
      files.set(url, file);
      copies.set(file, (copies.get(file) ?? 0) + 1);
    },
    async watch(url, page) {
      const file = files.get(url);
      if (!file || copies.get(file) === 1) return undefined;
      const take = await startCoverage(page).catch(() => undefined);
      return async () => {
        const runs = (await take?.().catch(() => undefined)) ?? [];
        // A script within the page is named by the page's address.
        const news = runs.map((run) => addRun(`${file} ${run.url === url ? '' : run.url}`, run.ranges));
        if (runs.length > 0 && !news.includes(true)) urls.add(url);
      };
    },
  };
}

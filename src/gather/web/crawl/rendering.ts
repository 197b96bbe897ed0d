import { hash } from 'node:crypto';
import { messageOf } from '@/domain/errors';
import type { Screenshot } from '@/domain/observation';
import { urlPattern } from '@/domain/place';
import type { Tab } from '../browser';
import { describeChromiumLimit } from '../limits';
import type { WebScan } from '../web-scan';
import { JPEG_QUALITY } from './camera';
import { leadsOfHtml, type Leads } from './leads';
import { createRepeats } from './repeats';
import type { Visit } from './tour';
import type { Trail } from './trail';

/** Pages that hold the same scripts mostly do the same, unless the scripts build all of the page. */
const PAGES_WITH_THE_SAME_SCRIPTS = 3;
const SHELL_TEXT_LENGTH = 200;
const MAX_HTML_LENGTH = 10 * 1024 ** 2;

export type Rendered = Pick<Tab, 'requests' | 'replies'> & { leads: Leads };

/** The page as its scripts have made it. `fallback` stands for the address of an error page. */
export async function readRendered({ page, requests, replies }: Tab, fallback: string): Promise<Rendered> {
  const html = await page.evaluate<string>(`document.documentElement.outerHTML.slice(0, ${MAX_HTML_LENGTH})`);
  return {
    requests,
    replies,
    leads: leadsOfHtml(String(html), /^https?:/.test(page.url()) ? page.url() : fallback),
  };
}

/** Chooses the pages that are worth loading in Chromium, and loads them. */
export interface Renderer {
  consider(leads: Leads, html: string): void;
  /** For a view that only a fragment names, such as `#/orders`. */
  addView(url: string): void;
  /** Undefined when none is left. */
  next(): Promise<Rendered | undefined>;
  screenshots: Screenshot[];
  /** The pages that ran only code which other pages of the same file had run. */
  repeats: ReadonlySet<string>;
}

export function createRenderer(
  scan: WebScan,
  startPage: string | undefined,
  trail: Trail,
  notes: { gap(sentence: string): void; limit(sentence: string): void; loading(url: string): void },
): Renderer {
  const { browser, limits } = scan;
  const waiting = startPage ? [startPage] : [];
  const known = new Set(waiting.map(urlPattern));
  const alike = new Map<string, number>();
  const screenshots: Screenshot[] = [];
  const repeats = createRepeats();
  let [rendered, sawScripts] = [0, false];

  async function keepScreenshot(url: string, { page }: Tab, taken?: string): Promise<void> {
    const image =
      taken ??
      (await page.screenshot({ type: 'jpeg', quality: JPEG_QUALITY }).catch(() => undefined))?.toString(
        'base64',
      );
    if (image) screenshots.push({ url: scan.redactor.url(url), image: `data:image/jpeg;base64,${image}` });
  }

  async function render(url: string): Promise<Rendered> {
    let visit: Visit | undefined;
    let result: Rendered | undefined;
    async function read(tab: Tab): Promise<Rendered> {
      visit = scan.tour?.(url, tab, trail);
      const compare = await repeats.watch(url, tab.page);
      await (visit ? visit.open() : tab.open(url));
      result = await readRendered(tab, url);
      await compare?.();
      const taken = await visit?.look();
      if (url === startPage) await keepScreenshot(url, tab, taken);
      return result;
    }
    const seen = await browser.withTab({}, read).catch((error: unknown) => {
      // A picture that takes too long must not cost the crawl the page.
      if (result) return result;
      visit?.end(messageOf(error));
      throw error;
    });
    visit?.end();
    return seen;
  }

  return {
    screenshots,
    repeats: repeats.urls,
    consider({ url, outline }, html) {
      if (!outline || outline.scripts.length + outline.code.length === 0) return;
      sawScripts = true;
      const pattern = urlPattern(url);
      if (url === startPage || !known.has(pattern)) repeats.note(url, html);
      if (known.has(pattern)) return;
      known.add(pattern);
      const scripts = hash('sha1', [...outline.scripts, ...outline.code].join().replace(/"[^"]*"|\d+/g, ''));
      alike.set(scripts, (alike.get(scripts) ?? 0) + 1);
      if (outline.textLength < SHELL_TEXT_LENGTH || (alike.get(scripts) ?? 0) <= PAGES_WITH_THE_SAME_SCRIPTS)
        waiting.push(url);
    },
    addView(url) {
      const view = url.replace(/\d+/g, '0');
      if (!known.has(view)) waiting.push(url);
      known.add(view);
    },
    async next() {
      if (limits.renders === 0) return undefined;
      for (let url = waiting.shift(); url && !browser.missing; url = waiting.shift()) {
        // A link that was found after the page was read may have shown it to be harmful.
        if (scan.rules.isHarmful(url)) continue;
        if (++rendered > limits.renders) {
          notes.gap(describeChromiumLimit(limits.renders, 'loaded'));
          return undefined;
        }
        notes.loading(url);
        try {
          return await render(url);
        } catch (error) {
          if (!browser.missing) notes.gap(messageOf(error));
        }
      }
      if (browser.missing && sawScripts)
        notes.gap(`What scripts add to the pages was not seen. ${browser.missing}`);
      else if (browser.missing) notes.limit(`No screenshot was taken. ${browser.missing}`);
      return undefined;
    },
  };
}

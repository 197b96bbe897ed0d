import { messageOf } from '@/domain/errors';
import type { Screenshot } from '@/domain/observation';
import { urlPattern } from '@/domain/place';
import { counted } from '@/domain/wording';
import { whyBlocked } from '@/facts/web';
import { maskUrl } from '@/facts/web-masking';
import { MAX_REDIRECTS } from '@/net/http-client';
import { createPageReader, PAGES_AT_ONCE, type Page } from '../page';
import { withEndings, withoutTrailingDot, type Hop } from '../redirects';
import { ACCEPT } from '../session';
import type { Endpoint } from '../site';
import type { WebScan } from '../web-scan';
import type { Reply } from '../wire';
import { createCollection, type Collection } from './collection';
import {
  formEndpoint,
  isHarmfulForm,
  passwordFields,
  queryParameters,
  submissionOf,
  type Submission,
} from './forms';
import { createFrontier } from './frontier';
import { commandsHarm, isHarmfulUrl } from './harm';
import { readIndexFiles } from './index-files';
import { leadsOf, noteMentions, type Leads } from './leads';
import { isScript, type PageForm } from './outline';
import { createRenderer, type Rendered } from './rendering';
import { browserEndpoint } from './requests';
import { createTrail, type Way } from './trail';

const MAX_FORMS_SUBMITTED = 200;
const MAX_REMEMBERED = 5000;
const MAX_GAPS_NAMED = 10;
const NOT_A_PAGE =
  /\.(png|jpe?g|gif|svg|webp|avif|ico|bmp|css|woff2?|ttf|otf|eot|mp[34]|webm|ogg|wav|mov|pdf|zip|gz|tgz|xz|7z|rar|iso|exe|dmg|apk|ipa|docx?|xlsx?|pptx?)$/i;

export interface Crawl extends Pick<Collection, 'pages' | 'scripts' | 'endpoints'> {
  /** The pages that were found, apart from those that the scan began with. */
  hops: Hop[];
  screenshots: Screenshot[];
  /** As in `Site`. */
  repeats: Set<string>;
  /** Why pages may have been missed. */
  gaps: string[];
  /** What else was left out. */
  limits: string[];
}

export interface CrawlStart {
  /** The scan's URLs on this origin, and their redirects. */
  entrances: Hop[];
  /** The answers that those gave, and their scripts. */
  replies: Reply[];
  revisit: string[];
  described: Endpoint[];
  /** What the walk rules saw, on any origin. */
  walks: { name: string; pages: Rendered[] }[];
}

/** Reads all that one origin's pages lead to. */
export async function crawlOrigin(
  origin: string,
  start: CrawlStart,
  scan: WebScan,
  report: (fraction: number, step: string) => void,
): Promise<Crawl> {
  const { rules, mentions, logins, log } = scan;
  const gaps = new Map<string, string>();
  const limits = new Set<string>();
  const gap = (sentence: string, kind = sentence): void => {
    if (gaps.has(kind) || gaps.size >= MAX_GAPS_NAMED) return;
    gaps.set(kind, sentence);
    log?.warning(scan.redactor.text(sentence));
  };
  const frontier = createFrontier((limit, url) =>
    gap(`The crawl left out ${limit}, such as ${maskUrl(url)}`, limit),
  );
  const collection = createCollection(gap);
  const startPage = start.entrances.find(({ page }) => page?.document)?.url.href;
  const trail = createTrail();
  const renderer = createRenderer(scan, startPage, trail, {
    gap,
    limit: (sentence) => limits.add(sentence),
    loading: (url) => report(share(), `Loading ${scan.redactor.url(url)} in Chromium`),
  });
  const hops: Hop[] = [];
  const submissions: Submission[] = [];
  const [followed, leftAlone] = [new Set<string>(), new Set<string>()];
  const redirectsTo = new Map<string, number>();
  const share = (): number => hops.length / (hops.length + frontier.waiting + 1);
  let submitted = 0;

  function follow(address: string, way?: Way): void {
    // Most links of a page are those of every page.
    if (followed.has(address)) return;
    if (followed.size < MAX_REMEMBERED) followed.add(address);
    const url = withoutTrailingDot(new URL(address));
    if (url.origin !== origin || NOT_A_PAGE.test(url.pathname) || rules.whyExcluded(url.href)) return;
    if (rules.isHarmful(url.href)) return void leftAlone.add(url.pathname);
    if (/^#!?\//.test(url.hash)) {
      trail.note(url.href, way);
      renderer.addView(url.href);
    }
    const { href } = Object.assign(url, { hash: '', username: '', password: '' });
    trail.note(href, way);
    frontier.add(href, way?.from);
  }

  function noteForm(form: PageForm, pageUrl: string): void {
    if (new URL(form.action).origin !== origin || rules.whyExcluded(form.action) || logins.uses(form)) return;
    const values = scan.valuesFor(origin);
    if (isHarmfulForm(form, values) || rules.isHarmful(form.action))
      return void leftAlone.add(new URL(form.action).pathname);
    const endpoint = formEndpoint(form, pageUrl, values);
    const fields = endpoint.parameters
      .filter(({ type }) => type)
      .map(({ name, value }): [string, string] => [name, value]);
    const submission = submissionOf(form, fields, pageUrl);
    // A pattern may name a hidden field's value, which a GET puts into the address.
    if (rules.whyExcluded(submission.url) || !collection.keepEndpoint(endpoint)) return;
    if (scan.isPassive(origin) || passwordFields(form).length > 0) return;
    const way = { from: pageUrl, by: 'form' } as const;
    if (form.method === 'GET') follow(submission.url, way);
    else if (++submitted <= MAX_FORMS_SUBMITTED) {
      trail.note(submission.url, way);
      submissions.push(submission);
    } else gap(`Only ${MAX_FORMS_SUBMITTED} forms of an origin are submitted.`);
  }

  function pursue(leads: Leads): void {
    const { url, outline, named, location } = leads;
    noteMentions(leads, mentions);
    const links = outline?.links.filter(({ byScript }) => !byScript) ?? [];
    for (const link of links) {
      const isElsewhere = link.url.replace(/#.*/, '') !== url && link.url !== `${origin}/`;
      if (isElsewhere && (link.warns || commandsHarm(link.label))) rules.markHarmful(link.url);
    }
    for (const script of outline?.scripts ?? []) {
      frontier.skip(script);
      trail.noteScript(script, url);
    }
    for (const link of links) follow(link.url, { from: url, by: 'link', label: link.label });
    for (const form of outline?.forms ?? []) noteForm(form, url);
    for (const other of named) follow(other, { from: url, by: 'script' });
    if (!location) return;
    const redirects = (redirectsTo.get(url) ?? 0) + 1;
    redirectsTo.set(location, redirects);
    if (redirects <= MAX_REDIRECTS) follow(location, { from: url, by: 'redirect' });
    else
      gap(
        `The crawl left out more than ${MAX_REDIRECTS} redirects in a row, such as to ${maskUrl(location)}`,
        'redirects',
      );
  }

  function take(reply: Reply): void {
    const url = new URL(reply.url);
    if (url.origin !== origin) return;
    const leads = leadsOf(reply);
    pursue(leads);
    if (isScript(reply) && reply.status === 200) return collection.keepScript(reply);
    if (reply.method !== 'GET' || reply.blocked) return;
    collection.keepPage(reply);
    if (reply.status < 300) renderer.consider(leads, reply.text);
    if (url.search && reply.status !== 404 && !isHarmfulUrl(reply.url)) {
      const foundOn = frontier.sourceOf(reply.url);
      collection.keepEndpoint({
        method: 'GET',
        url: origin + url.pathname,
        parameters: queryParameters(url),
        source: 'link',
        foundOn,
      });
    }
  }

  function takeRendered({ leads, requests, replies }: Rendered): void {
    for (const reply of replies.filter(isScript)) {
      trail.noteScript(reply.url, leads.url);
      take(reply);
    }
    for (const request of requests) {
      const { origin: target, pathname } = new URL(request.url);
      if (target !== origin || NOT_A_PAGE.test(pathname) || /\.m?js$/.test(pathname)) continue;
      const endpoint = browserEndpoint(request, leads.url);
      if (endpoint && (endpoint.parameters.length > 0 || endpoint.method === 'POST'))
        collection.keepEndpoint(endpoint);
      if (request.method !== 'GET') continue;
      trail.note(request.url, { from: leads.url, by: 'script' });
      follow(request.url);
    }
    pursue(leads);
  }

  /** A form's token belongs to a session, and some pages open only for a visitor who keeps cookies. */
  async function takeWithCookies(reply: Reply): Promise<void> {
    const { url, status, text, requestHeaders } = reply;
    const mayDiffer = status < 300 ? !isScript(reply) && /method=["']?post/i.test(text) : status < 404;
    const lacked =
      scan.session.cookiesFor(url).length > 0 && !requestHeaders.some(({ name }) => name === 'cookie');
    const request = { url, headers: { accept: ACCEPT }, purpose: 'crawl' } as const;
    take(mayDiffer && lacked ? await scan.send(request).catch(() => reply) : reply);
  }

  const readPage = createPageReader(scan, takeWithCookies, start.replies);
  async function visit(url: string): Promise<void> {
    const hop: Hop = { url: new URL(url) };
    hops.push(hop);
    report(share(), `Crawling ${scan.redactor.url(url)}`);
    try {
      const page: Page = (hop.page = await readPage(url));
      hop.gap = page.blocked ?? whyBlocked(url, page.response.status) ?? page.cut;
      if (page.blocked ?? page.cut)
        gap(
          page.blocked ?? `${maskUrl(url)} was read in part. ${page.cut}`,
          page.blocked ? 'blocked' : 'cut',
        );
    } catch (error) {
      hop.gap = messageOf(error);
      gap(`${maskUrl(url)} was not read. ${hop.gap}`, 'unread');
    }
  }

  function whyStopped(): string | undefined {
    if (performance.now() > scan.crawlDeadline)
      return `The crawl reached its limit of ${counted(Math.ceil(scan.limits.crawlMs / 60_000), 'minute')}.`;
    return logins.isLost(origin) ? logins.gapAt(origin) : scan.wire.stopped(origin);
  }

  async function readWaiting(): Promise<void> {
    const running = new Set<Promise<unknown>>();
    while (frontier.waiting > 0 || running.size > 0) {
      const isFull = hops.length + start.entrances.length >= scan.maxPages;
      const url = running.size < PAGES_AT_ONCE && !isFull && !whyStopped() ? frontier.next() : undefined;
      if (url === undefined && running.size === 0)
        return gap(whyStopped() ?? `The crawl stopped at its limit of ${counted(scan.maxPages, 'page')}.`);
      if (url === undefined) await Promise.race(running);
      else if (!rules.isHarmful(url)) {
        const reading: Promise<unknown> = visit(url).finally(() => running.delete(reading));
        running.add(reading);
      }
    }
  }

  for (const { url, page } of start.entrances) {
    trail.note(url.href);
    if (!page || start.replies.some((reply) => reply.url === url.href)) frontier.skip(url.href);
    else follow(url.href);
  }
  for (const endpoint of start.described)
    if (!rules.whyRefused(endpoint.url)) collection.keepEndpoint(endpoint);
  for (const reply of start.replies) await takeWithCookies(reply);
  for (const { name, pages } of start.walks) {
    for (const page of pages) {
      // An address that only takes a POST is no page to read.
      const isPosted = page.requests.some(({ url, method }) => url === page.leads.url && method !== 'GET');
      if (isPosted) trail.note(page.leads.url, { from: startPage ?? origin, by: 'rule', label: name });
      else follow(page.leads.url, { from: startPage ?? origin, by: 'rule', label: name });
      takeRendered(page);
    }
  }
  for (const url of [...start.revisit, ...(await readIndexFiles(origin, scan))]) follow(url);
  for (let more = true; more;) {
    await readWaiting();
    if (whyStopped()) break;
    const submission = submissions.shift();
    const rendered = submission ? undefined : await renderer.next();
    if (rendered) takeRendered(rendered);
    if (submission) {
      await scan
        .send({ ...submission, purpose: 'crawl' })
        .then(take, (error: unknown) => gap(`A form was not submitted. ${messageOf(error)}`, 'form'));
    }
    more = (submission ?? rendered) !== undefined;
  }
  const stopped = whyStopped();
  if (stopped) gap(stopped);
  // With no way in, a site would seem to have no inputs.
  const shut = start.entrances.map((hop) => hop.gap ?? hop.leaves).find(Boolean);
  if (shut && start.described.length === 0 && !collection.pages.some(({ status }) => status < 300)) gap(shut);
  if (leftAlone.size > 0) {
    const examples = [...leftAlone].sort().slice(0, 3).map(maskUrl).join(', ');
    limits.add(
      `Links and forms that may delete, pay or log out were left alone, at ${counted(leftAlone.size, 'path')} such as ${examples}`,
    );
  }
  const { scripts } = collection;
  const pages = collection.pages.filter(({ url }) => !rules.isHarmful(url));
  const endpoints = collection.endpoints.filter(({ url }) => !rules.isHarmful(url));
  // A query has names of its own to probe, and a page with an open finding can be verified only by a probe.
  const revisited = new Set(start.revisit.map(urlPattern));
  const repeats = [...renderer.repeats].filter(
    (url) => !url.includes('?') && !revisited.has(urlPattern(url)),
  );
  log?.info(
    `The crawl of ${origin} asked for ${counted(hops.length + start.entrances.length, 'page')}, and found ${counted(scripts.length, 'script')} and ${counted(endpoints.length, 'endpoint')}.`,
  );
  return {
    hops: withEndings(hops, start.entrances),
    pages,
    scripts,
    endpoints,
    screenshots: renderer.screenshots,
    repeats: new Set(repeats),
    gaps: [...gaps.values()],
    limits: [...limits],
  };
}

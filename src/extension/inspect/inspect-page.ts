import browser, { type Cookies } from 'webextension-polyfill';
import type { Judgement } from '@/checks/judge';
import { judgeInspection } from '@/checks/judge-inspection';
import { hostAsset } from '@/domain/asset';
import { domainsAbove } from '@/domain/domains-above';
import { Refusal } from '@/domain/errors';
import { DOCUMENT_TAGS } from '@/facts/web-document';
import { type Inspection, MAX_INSPECTED_ELEMENTS } from '@/facts/web-inspection';
import { buildInspection } from './build-inspection';
import { type PageReading, type ReadLimits, readPage } from './read-page';

const LIMITS: ReadLimits = {
  tags: DOCUMENT_TAGS,
  elements: MAX_INSPECTED_ELEMENTS,
  scripts: 200,
  scriptLength: 10_000_000,
  timeoutMs: 30_000,
};

export interface Inspected extends Judgement {
  /** The tab's whole address, which stays in the browser. */
  tabUrl: string;
  time: Date;
  inspection: Inspection;
}

/** Call it straight from a click. A cookie shows only with access to its own domain, which may lie above the host. */
export function askSiteAccess({ hostname }: URL): Promise<boolean> {
  const hosts = [hostname, ...(hostAsset(hostname).kind === 'domain' ? domainsAbove(hostname) : [])];
  return browser.permissions.request({
    permissions: ['cookies'],
    origins: hosts.map((host) => `*://${host}/*`),
  });
}

/** A private window or a container has its own cookies. */
async function cookiesOf(tabId: number, url: string): Promise<Cookies.Cookie[]> {
  const store = (await browser.cookies.getAllCookieStores()).find(({ tabIds }) => tabIds.includes(tabId));
  return browser.cookies.getAll({ url, storeId: store?.id });
}

export async function inspectPage(tabId: number): Promise<Inspected> {
  const [frame] = await browser.scripting
    .executeScript({ target: { tabId }, func: readPage, args: [LIMITS] })
    .catch(() => []);
  const page = frame?.result as PageReading | undefined;
  if (!page) throw new Refusal('The browser lets no extension read this page. It may have failed to load.');
  const inspection = buildInspection(page, await cookiesOf(tabId, page.url));
  return { tabUrl: page.url, time: new Date(), inspection, ...(await judgeInspection(inspection)) };
}

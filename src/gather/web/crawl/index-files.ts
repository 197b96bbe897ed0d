import { gunzipSync } from 'node:zlib';
import type { WebScan } from '../web-scan';
import { readRobots, readSitemap } from './named-urls';
import { isHtml } from './outline';

const MAX_SITEMAPS = 20;
const MAX_UNPACKED_BYTES = 10 * 1024 ** 2;

async function readFile(url: string, scan: WebScan): Promise<string> {
  try {
    const reply = await scan.send({ url, purpose: 'crawl' });
    if (reply.status !== 200 || (isHtml(reply) && !/<(urlset|sitemapindex)/.test(reply.text))) return '';
    const isPacked = reply.bytes[0] === 0x1f && reply.bytes[1] === 0x8b;
    return isPacked
      ? gunzipSync(reply.bytes, { maxOutputLength: MAX_UNPACKED_BYTES }).toString()
      : reply.text;
  } catch {
    // A site need not have these files.
    return '';
  }
}

/** The URLs that robots.txt and the sitemaps name. A passive scan leaves out what robots.txt warns off. */
export async function readIndexFiles(origin: string, scan: WebScan): Promise<string[]> {
  const robots = readRobots(await readFile(`${origin}/robots.txt`, scan), origin);
  const named = [scan.isPassive(origin) ? [] : robots.paths];
  const sitemaps = new Set([...robots.sitemaps, `${origin}/sitemap.xml`]);
  let read = 0;
  for (const url of sitemaps) {
    scan.mentions.note(url, 'link', `${origin}/robots.txt`);
    if (new URL(url).origin !== origin || ++read > MAX_SITEMAPS) continue;
    const sitemap = readSitemap(await readFile(url, scan), url);
    named.push(sitemap.pages);
    for (const further of sitemap.sitemaps) sitemaps.add(further);
  }
  return named.flat();
}

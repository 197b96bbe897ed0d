import { Refusal } from '@/domain/errors';
import { urlPattern } from '@/domain/place';
import { describeBlock, isRefusal } from '../firewall';
import { FROM_BROWSER } from '../session';
import type { Site, SiteRequest } from '../site';
import { whyPassive, type WebScan } from '../web-scan';
import type { Reply } from '../wire';
import type { Crawl } from './crawler';

const MAX_CONTROL_LENGTH = 1000;
/** What a firewall takes for an attack. */
const ALARMING = /[<>'"\r\n]|\.\.[/\\]|[{$]\{|\b(and|or)\b.*=/i;

function alarmingValues({ url, body: sent = '' }: SiteRequest<string | Uint8Array>): string[] {
  const body = typeof sent === 'string' ? sent : new TextDecoder().decode(sent);
  const { pathname, searchParams } = new URL(url);
  const fields = /^\s*[{[]/.test(body)
    ? (body.match(/(?<=:\s?")(?:[^"\\]|\\.)*/g) ?? [])
    : [...new URLSearchParams(body).values()];
  const segments = [...new URLSearchParams(pathname.replaceAll('/', '&p=')).values()];
  return [...searchParams.values(), ...fields, ...segments].filter((value) => ALARMING.test(value));
}

/** The face that a crawled origin shows to the probes. */
export function openSite(origin: string, crawl: Crawl, scan: WebScan): Site {
  const passive = scan.isPassive(origin) ? whyPassive(origin) : undefined;
  const calm = crawl.pages.find(({ status }) => status < 400)?.url;
  const controls = new Map<string, Promise<number | undefined>>();

  function requireOwn(url: string): void {
    if (passive) throw new Refusal(passive);
    if (!URL.canParse(url) || new URL(url).origin !== origin)
      throw new Refusal(`A probe of ${origin} may not leave it.`);
  }

  /**
   * A firewall that does not name itself gives itself away: it also turns the same input away in a
   * parameter that the application does not read.
   */
  async function whyBlocked(
    request: SiteRequest<string | Uint8Array>,
    reply: Reply,
  ): Promise<string | undefined> {
    const input = isRefusal(reply.status)
      ? alarmingValues(request).join(' ').slice(0, MAX_CONTROL_LENGTH)
      : '';
    if (!input || !calm) return undefined;
    const control = new URL(calm);
    control.searchParams.set('glacis_unused', input);
    const asked =
      controls.get(input) ??
      scan.session.send({ url: control.href, purpose: 'probe' }).then(
        ({ status }) => status,
        () => undefined,
      );
    controls.set(input, asked);
    const status = await asked;
    return status === undefined || status === reply.status
      ? describeBlock('A firewall', scan.redactor.text(urlPattern(request.url)), reply.status)
      : undefined;
  }

  return {
    origin,
    pages: crawl.pages,
    scripts: crawl.scripts,
    endpoints: crawl.endpoints,
    repeats: crawl.repeats,
    maxRendered: scan.limits.probedRenders,
    loggedIn: scan.logins.isLoggedIn(origin),
    passive,
    gap: scan.logins.gapAt(origin) ?? crawl.gaps[0],
    cookiesFor: (url) =>
      scan.session
        .cookiesFor(url)
        .filter(({ extensions }) => !extensions?.includes(FROM_BROWSER))
        .map(({ key, sameSite }) => ({ name: key, sameSite })),
    allows: (url) => !scan.rules.whyExcluded(url),
    async send(request) {
      requireOwn(request.url);
      const reply = await scan.send({ ...request, purpose: 'probe' });
      return { ...reply, blocked: reply.blocked ?? (await whyBlocked(request, reply)) };
    },
    async render(url, { before, expression }) {
      requireOwn(url);
      const stopped = scan.logins.isLost(origin) ? scan.logins.gapAt(origin) : scan.wire.stopped(origin);
      if (stopped) throw new Refusal(stopped);
      scan.logins.noteLook(url);
      return scan.browser.withTab({}, async ({ page, open }) => {
        if (before) await page.addInitScript(before);
        await open(url);
        return { value: await page.evaluate(expression), html: await page.content() };
      });
    },
  };
}

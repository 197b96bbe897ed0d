import { messageOf, Refusal } from '@/domain/errors';
import { maskUrl } from '@/facts/web-masking';
import type { GateKeeper, GateRequest } from '@/net/relay';
import type { HttpRequest } from '@/net/http-client';
import { USER_AGENT } from '@/net/user-agent';
import { isHarmfulBody } from './crawl/requests';
import { isMeant } from './login/origins';
import type { Mentions } from './mentions';
import type { Redactor } from './redactor';
import type { Session, SessionRequest } from './session';
import type { UrlRules } from './url-rules';
import type { Reply, Wire } from './wire';

const MAX_REQUESTS_PER_PAGE = 500;
const MAX_CACHED_BYTES = 24 * 1024 ** 2;
const MAX_KEPT_BYTES = 32 * 1024 ** 2;

export interface TrafficTools {
  session: Session;
  wire: Wire;
  rules: UrlRules;
  mentions: Mentions;
  redactor: Redactor;
  isPassive(url: string): boolean;
}

/** What one tab has sent. */
export interface Traffic {
  /** During a login: the origins that it is meant for. */
  loginTo?: string[];
  /** During a walk rule: the origins to which it may send a secret. */
  walksOn?: string[];
  /** Those of a rule, each of which may load a page. */
  steps?: number;
  pageUrl?: string;
  requests: GateRequest[];
  replies: Reply[];
  pending: number;
  lastActive: number;
  /** Why a URL got no answer. */
  failures: Map<string, string>;
}

/** Decides what Chromium may send, and sends it as the scan's own requests. Outside a tab nothing passes. */
export function createGateKeeper(current: () => Traffic | undefined, tools: TrafficTools): GateKeeper {
  const { session, wire, rules, mentions, redactor } = tools;
  const cache = new Map<string, Reply>();
  let cachedBytes = 0;

  function whyRefused(
    request: GateRequest,
    { loginTo, walksOn, steps = 1, requests }: Traffic,
  ): string | undefined {
    const { url, method, body } = request;
    const text = Buffer.from(body ?? []).toString();
    if (!rules.declares(url)) return `${new URL(url).host} is not a declared target, so it was sent nothing.`;
    if (requests.length >= MAX_REQUESTS_PER_PAGE * steps)
      return `A page may send ${MAX_REQUESTS_PER_PAGE} requests.`;
    const onlyReads = /^(GET|HEAD|OPTIONS)$/.test(method);
    const meant = loginTo ?? walksOn;
    if (meant && (loginTo || onlyReads || !tools.isPassive(url))) {
      const strays = !meant.some((origin) => isMeant(url, origin)) && redactor.reveals(url + text);
      if (strays) return `The ${loginTo ? 'login' : 'credential'} is not meant for ${new URL(url).origin}.`;
      const harms = method === 'DELETE' || rules.isHarmful(url);
      return (
        rules.whyExcluded(url, loginTo !== undefined) ??
        (harms ? `${maskUrl(url)} may delete, pay or log out.` : undefined)
      );
    }
    if (!onlyReads && (method !== 'POST' || tools.isPassive(url) || isHarmfulBody(url, text))) {
      return `${method} ${maskUrl(url)} may change something, so it was not sent.`;
    }
    return rules.whyRefused(url);
  }

  function admit(request: GateRequest): [Traffic, SessionRequest] {
    const traffic = current();
    if (!traffic?.pageUrl) throw new Refusal('No page is open.');
    const { url } = request;
    // Chromium's own calls home name no page, and the site did not mention them.
    const fromPage = request.headers.referer ?? request.headers.origin;
    if (fromPage) mentions.note(url, 'script', traffic.pageUrl);
    const refused = whyRefused(request, traffic);
    if (refused) {
      traffic.failures.set(url, refused);
      throw new Refusal(refused);
    }
    traffic.requests.push(request);
    const {
      cookie = '',
      'user-agent': agent,
      'if-none-match': _tag,
      'if-modified-since': _date,
      ...headers
    } = request.headers;
    const dressed = session.dress({ url, purpose: 'browser' }).headers?.cookie;
    const held = dressed?.split('; ') ?? [];
    // Chromium would also send a host's cookies to its other ports.
    const isOwnPort = new URL(url).port === new URL(traffic.pageUrl).port;
    const scripted = cookie
      .split('; ')
      .filter((pair) => isOwnPort && pair && !held.some((one) => one.split('=')[0] === pair.split('=')[0]));
    const cookies = [...held, ...scripted].join('; ');
    return [
      traffic,
      {
        ...request,
        method: request.method as HttpRequest['method'],
        headers: {
          ...headers,
          'user-agent': `${agent ?? ''} ${USER_AGENT}`.trim(),
          ...(cookies && { cookie: cookies }),
        },
        purpose: traffic.loginTo ? 'login' : 'browser',
      },
    ];
  }

  async function fetchOnce(request: SessionRequest): Promise<Reply> {
    const isGet = request.method === 'GET';
    const cached = isGet ? cache.get(request.url) : undefined;
    if (cached) return cached;
    const reply = await session.send(request);
    const isStatic = /\.(m?js|css|png|jpe?g|gif|svg|webp|ico|woff2?)(\?|$)/.test(reply.url);
    if (isGet && isStatic && reply.status === 200 && (cachedBytes += reply.bytes.length) <= MAX_CACHED_BYTES)
      cache.set(reply.url, reply);
    return reply;
  }

  return {
    async request(asked) {
      const [traffic, request] = admit(asked);
      traffic.pending++;
      try {
        const reply = await fetchOnce(request);
        if (reply.location) mentions.note(reply.location, 'redirect', reply.url);
        const kept = traffic.replies.reduce((sum, { bytes }) => sum + bytes.length, 0);
        if (kept < MAX_KEPT_BYTES) traffic.replies.push(reply);
        if (reply.blocked) traffic.failures.set(asked.url, reply.blocked);
        return reply;
      } catch (error) {
        traffic.failures.set(asked.url, messageOf(error));
        throw error;
      } finally {
        traffic.pending--;
        traffic.lastActive = performance.now();
      }
    },
    async upgrade(asked) {
      const [traffic, request] = admit(asked);
      traffic.requests.pop();
      return wire.upgrade(session.dress(request));
    },
  };
}

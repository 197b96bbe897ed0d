import type { SecureContext } from '@/net/trust';
import { Cookie, CookieJar } from 'tough-cookie';
import { headerValues } from '@/facts/web';
import type { Redactor } from './redactor';
import type { Reply, Wire, WireRequest } from './wire';

export const ACCEPT = 'text/html,application/xhtml+xml,*/*;q=0.8';
/** Marks a cookie that was copied from Chromium, whose `SameSite` is not known. */
export const FROM_BROWSER = 'from-browser';
const MAX_COOKIES_SENT = 100;
const MAX_COOKIE_LENGTH = 8192;
const TOKEN = /^(?=.*\d)[\w%+/=.|:~-]{12,}$/;

export interface SessionRequest extends Omit<WireRequest, 'secureContext'> {
  /** Leaves out cookies and credentials. */
  anonymous?: boolean;
  /** Either way, none of the session's are sent. `learn` keeps those that the session lacks. */
  cookies?: 'none' | 'learn';
}

/** What goes with every request to one origin. */
export interface Grant {
  headers: Record<string, string>;
  secureContext?: SecureContext;
}

/** The cookies and credentials of a scan. */
export interface Session {
  send(request: SessionRequest): Promise<Reply>;
  /** The request as it goes out. */
  dress(request: SessionRequest): WireRequest;
  /** By origin. */
  grants: Map<string, Grant>;
  /** By origin: the `Authorization` header that a site's own scripts sent after a login. */
  tokens: Map<string, string>;
  cookiesFor(url: string): Cookie[];
  setCookie(cookie: Cookie, url: string): void;
  /** Drops the cookies and the token of an origin. */
  forget(origin: string): void;
}

export function createSession(wire: Wire, redactor: Redactor): Session {
  // Browsers share cookies among a host's ports. Here another port may be another team's service.
  const jars = new Map<string, CookieJar>();
  const [grants, tokens] = [new Map<string, Grant>(), new Map<string, string>()];

  function jarOf(url: string): CookieJar {
    const { port } = new URL(url);
    const jar = jars.get(port) ?? new CookieJar(undefined, { rejectPublicSuffixes: false });
    jars.set(port, jar);
    return jar;
  }

  const session: Session = {
    grants,
    tokens,
    cookiesFor: (url) => jarOf(url).getCookiesSync(url).slice(-MAX_COOKIES_SENT),
    setCookie(cookie, url) {
      if (TOKEN.test(cookie.value)) redactor.learn(cookie.value);
      jarOf(url).setCookieSync(cookie, url, { ignoreError: true });
    },
    forget(origin) {
      tokens.delete(origin);
      const [{ store }, host] = [jarOf(origin), `.${new URL(origin).hostname.replace(/[[\]]/g, '')}`];
      store.getAllCookies((_error, cookies = []) => {
        for (const { domain, path, key } of cookies) {
          if (host.endsWith(`.${domain}`)) store.removeCookie(domain, path, key, () => undefined);
        }
      });
    },
    dress(request) {
      if (request.anonymous) return request;
      const { origin } = new URL(request.url);
      const [grant, token] = [grants.get(origin), request.cookies ? undefined : tokens.get(origin)];
      const given = grant?.headers.cookie?.split(/;\s*/) ?? [];
      const held = request.cookies ? [] : session.cookiesFor(request.url);
      const others = held.filter(({ key }) => !given.some((pair) => pair.startsWith(`${key}=`)));
      const cookie = [...given, ...others.map((one) => one.cookieString())].join('; ');
      const headers = {
        ...grant?.headers,
        ...(token && { authorization: token }),
        ...(cookie && { cookie }),
      };
      return { ...request, headers: { ...headers, ...request.headers }, secureContext: grant?.secureContext };
    },
    async send(request) {
      const reply = await wire.send(session.dress(request));
      // A probe that brings its own cookies must not replace the session's.
      const isForged = request.purpose === 'probe' && request.headers?.cookie !== undefined;
      if (request.anonymous || request.cookies === 'none' || isForged) return reply;
      const held = request.cookies ? session.cookiesFor(request.url).map(({ key }) => key) : [];
      for (const header of headerValues(reply.headers, 'set-cookie').slice(0, MAX_COOKIES_SENT)) {
        const cookie = header.length <= MAX_COOKIE_LENGTH ? Cookie.parse(header) : undefined;
        if (cookie && !held.includes(cookie.key)) session.setCookie(cookie, request.url);
      }
      return reply;
    },
  };
  return session;
}

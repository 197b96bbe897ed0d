import { Refusal } from '@/domain/errors';
import type { LoginReport } from '@/domain/observation';
import { areaOf } from '@/domain/place';
import { describeFailure, type PlannedUiRule } from '@/domain/ui-rule';
import { counted } from '@/domain/wording';
import type { PageForm } from '../crawl/outline';
import type { SessionRequest } from '../session';
import type { Reply } from '../wire';
import type { LoginTools } from './attempt';
import { formKey } from './form-login';
import { areaOfUrl, checkLogin, type Login } from './login';
import { mayBeLoggedOut, offersLogout } from './witness';

/** A site may end a login and show no sign of it. */
const CHECK_EVERY = 50;

/** Areas in which the absence of a finding proves nothing. */
export interface Doubt {
  applies(area: string): boolean;
  reason: string;
}

export interface HostLogins {
  label?: string;
  reports: LoginReport[];
  doubts: Doubt[];
  /** A sentence for each login rule that failed, even if the scan got in by other means. */
  brokenRules: string[];
  cookieReplies: Reply[];
}

export interface Logins {
  /** As the session's `send`, but a lost login is noticed and renewed. */
  send(request: SessionRequest): Promise<Reply>;
  /** For a page that is looked at in another way than by `send`. */
  noteLook(url: string): void;
  isLoggedIn(origin: string): boolean;
  /** Why an origin is not seen as the user meant it to be, if so. */
  gapAt(origin: string): string | undefined;
  isLost(origin: string): boolean;
  /** What the scan did to be known at an origin. */
  stepsAt(origin: string): string[];
  /** Whether the scan logged in with this form. A wrong password sent to it could end the login. */
  uses(form: PageForm): boolean;
  /** Asks each witness. Credentials that have none yet are tried on `pages`. */
  confirm(origin: string, pages?: string[]): Promise<void>;
  of(hostname: string): HostLogins;
  ofRule(rule: PlannedUiRule): Pick<Login, 'outcome' | 'detail'> | undefined;
}

function describeGap({ labels, outcome, detail, rule }: Login): string {
  if (rule) return describeFailure(rule, detail);
  return `The login "${labels.join('", "')}" ${outcome === 'lost' ? 'was lost' : 'failed'}. ${detail}`;
}

function doubtsOf(login: Login, hostIsLoggedIn: boolean): Doubt[] {
  // Coverage names one login for the whole host, and this origin was not seen under it.
  if (login.outcome === 'lost' || (login.outcome === 'failed' && hostIsLoggedIn)) {
    const origins = [...login.origins];
    const applies = (area: string): boolean => origins.some((origin) => `${area}/`.includes(` ${origin}/`));
    return [{ applies, reason: describeGap(login) }];
  }
  const doubted = new Set([...login.doubted, ...login.unconfirmed]);
  const reason = `The login "${login.labels.join('", "')}" may not have held at ${counted(doubted.size, 'place')}, where nothing is verified.`;
  return doubted.size > 0 ? [{ applies: (area) => doubted.has(area), reason }] : [];
}

export function watchLogins(all: Login[], { session, limits }: LoginTools): Logins {
  const at = (origin: string): Login[] => all.filter(({ origins }) => origins.has(origin));
  const holding = (origin: string): Login[] => at(origin).filter(({ outcome }) => outcome === 'logged_in');
  const renewals = (logins: Login[]): number => logins.reduce((sum, login) => sum + login.renewals, 0);
  let sent = 0;

  async function check(logins: Login[]): Promise<void> {
    for (const login of logins) if (login.outcome === 'logged_in') await checkLogin(login, limits.renewals);
  }

  function requireHeld(origin: string): void {
    const lost = at(origin).find(({ outcome }) => outcome === 'lost');
    if (lost) throw new Refusal(describeGap(lost));
  }

  function dropIfRefused(origin: string, { status, requestHeaders }: Reply): void {
    const unproven = at(origin).find(({ prove }) => prove);
    const isBasic = requestHeaders.some(
      ({ name, value }) => name === 'authorization' && value.startsWith('Basic '),
    );
    if (status !== 401 || !unproven || !isBasic) return;
    Object.assign(unproven, {
      prove: undefined,
      detail: `${origin} answered the credential with status 401.`,
    });
    session.grants.delete(origin);
  }

  async function send(request: SessionRequest): Promise<Reply> {
    const { origin } = new URL(request.url);
    const isForged =
      request.purpose === 'probe' &&
      (request.headers?.cookie ?? request.headers?.authorization) !== undefined;
    if (request.anonymous || at(origin).length === 0) return session.send(request);
    const logins = holding(origin);
    await Promise.all(logins.map(({ checking }) => checking));
    requireHeld(origin);
    const before = renewals(logins);
    const reply = await session.send(request);
    if (!isForged) dropIfRefused(origin, reply);
    if (logins.length === 0) return reply;

    const isDue = ++sent % CHECK_EVERY === 0 || (!isForged && mayBeLoggedOut(reply));
    if (isDue && renewals(logins) === before) await check(logins);
    requireHeld(origin);
    const renewed = renewals(logins) !== before;
    if (renewed && reply.method === 'GET' && !isForged) return send(request);
    if (request.purpose !== 'probe' && offersLogout(reply)) return reply;
    const areas = [
      areaOfUrl(request.url),
      ...(request.purpose === 'probe' ? [areaOf({ kind: 'origin', origin })] : []),
    ];
    for (const login of logins) {
      if (renewed) for (const area of areas) login.doubted.add(area);
      else login.unconfirmed.push(...areas);
    }
    return reply;
  }

  return {
    send,
    noteLook(url) {
      for (const login of holding(new URL(url).origin)) login.unconfirmed.push(areaOfUrl(url));
    },
    isLoggedIn: (origin) => holding(origin).length > 0,
    isLost: (origin) => at(origin).some(({ outcome }) => outcome === 'lost'),
    stepsAt: (origin) =>
      at(origin)
        // Credentials that await proof are sent all the same.
        .filter(({ outcome, prove }) => outcome === 'logged_in' || prove)
        .flatMap(
          ({ attempt, labels }) => attempt?.steps ?? `Send "${labels.join('", "')}" with each request`,
        ),
    gapAt(origin) {
      const logins = at(origin);
      const entered = logins.some(({ enter, outcome }) => enter && outcome === 'logged_in');
      const missed = logins.find(({ outcome }) => outcome === 'lost' || (outcome === 'failed' && !entered));
      return missed && describeGap(missed);
    },
    uses: (form) => all.some(({ attempt }) => attempt?.form === formKey(form)),
    async confirm(origin, pages = []) {
      await Promise.all(at(origin).map(({ checking }) => checking));
      await check(holding(origin));
      for (const login of at(origin)) if (pages.length > 0) await login.prove?.(pages);
    },
    ofRule: (rule) => all.find((login) => login.rule === rule),
    of(hostname) {
      const isHere = (url: string): boolean => new URL(url).hostname === hostname;
      const own = all.filter(({ origins }) => origins.size === 0 || [...origins].some(isHere));
      // What was found before a login was lost was found under it, and no stranger's scan may verify it.
      const known = own.filter(({ outcome }) => outcome !== 'failed');
      const isCovered = ({ origins }: Login): boolean =>
        [...origins].every((origin) => holding(origin).length > 0);
      return {
        label: [...new Set(known.flatMap(({ labels }) => labels))].sort().join(' + ') || undefined,
        reports: own.flatMap(({ labels, outcome, detail, renewals: times }) => {
          const renewed =
            outcome === 'logged_in' && times > 0 ? ` It was renewed ${counted(times, 'time')}.` : '';
          return labels.map((label) => ({ label, outcome, detail: detail + renewed }));
        }),
        doubts: own.flatMap((login) => doubtsOf(login, known.length > 0 && !isCovered(login))),
        brokenRules: own.filter(({ rule, outcome }) => rule && outcome !== 'logged_in').map(describeGap),
        cookieReplies: known
          .flatMap(({ attempt }) => attempt?.cookieReplies ?? [])
          .filter(({ url }) => isHere(url)),
      };
    },
  };
}

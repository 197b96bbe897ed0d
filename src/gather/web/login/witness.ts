// A scan counts as logged in only while some page answers it differently than it answers a stranger.
import { maskUrl } from '@/facts/web-masking';
import { aboutField, formWords, isLoginForm } from '../crawl/forms';
import { logsOut, soundsHarmful, wordsOf } from '../crawl/harm';
import { leadsOf } from '../crawl/leads';
import type { Field, PageForm } from '../crawl/outline';
import type { Reply } from '../wire';

const MAX_PAGES_COMPARED = 25;
const PERSONAL = /account|profile|dashboard|admin|settings|\b(me|my|user)\b/i;
const ONE_TIME_CODE = /otp|\b(one time|two factor|mfa|fa|tfa|authenticator|verification|pin|code|token)\b/;

export interface Witness {
  url: string;
  /** How the scan knows, in one sentence. */
  detail: string;
  /** Whether the login still holds. Undefined when the site did not say. */
  holds(): Promise<boolean | undefined>;
}

export interface Comparison {
  ours(url: string): Promise<Reply>;
  strangers(url: string): Promise<Reply>;
  mayFollow(url: string): boolean;
  userName?: string;
  /** The credentials open a gate, behind which a login form may still stand. */
  isGate?: boolean;
}

export function speaksOfLogin(text: string): boolean {
  return /\b((log|sign) ?(in|on)|auth|sso|anmelden|connexion|sessions? new)\b|login/.test(wordsOf(text));
}

export function typedFields({ fields }: PageForm): Field[] {
  return fields.filter(({ name, type }) => name && /^(text|email|tel|number)$/.test(type));
}

export function codeField(form: PageForm): Field | undefined {
  return typedFields(form).find((field) => {
    const about = aboutField(field);
    return ONE_TIME_CODE.test(about) && !/zip|post|promo|coupon|voucher|discount|country|search/.test(about);
  });
}

function asksForLogin(reply: Reply): boolean {
  const forms = leadsOf(reply).outline?.forms ?? [];
  return forms.some((form) => isLoginForm(form) || (codeField(form) && typedFields(form).length === 1));
}

export function offersLogout(reply: Reply): boolean {
  const { links = [], forms = [] } = leadsOf(reply).outline ?? {};
  const pathOf = (url: string): string => url.replace(/^.*?\/\/[^/]*/, '');
  // A login page's link often carries the page that it came from, which may be the logout.
  const ways = [
    ...links.map(({ url, label }) => `${pathOf(url)} ${label}`),
    ...forms.map((form) => `${pathOf(form.action)} ${formWords(form)}`),
  ];
  return ways.some((words) => logsOut(words) && !/log-?in\?/i.test(words));
}

/** A cheap first look. Only the witness can tell. */
export function mayBeLoggedOut({ status, location, text }: Reply): boolean {
  if (location)
    return (
      speaksOfLogin(new URL(location).pathname + new URL(location).search) ||
      new URL(location).pathname === '/'
    );
  return status === 401 || status === 403 || /type=["']?password/i.test(text);
}

export function saysNothing({ status, blocked }: Reply): boolean {
  return status >= 500 || blocked !== undefined;
}

function signOf(
  ours: Reply,
  strangers: Reply | undefined,
  { userName, isGate }: Comparison,
): [difference: string, shows: (reply: Reply) => boolean] | undefined {
  const isOpen = (reply: Reply): boolean => reply.status < 300 && (isGate || !asksForLogin(reply));
  if (ours.status >= 300 || (strangers && saysNothing(strangers))) return undefined;
  // A server that demands a client certificate gives a stranger no answer.
  if (!strangers) return isGate ? ['turns a stranger away', isOpen] : undefined;
  if (offersLogout(ours) && !offersLogout(strangers)) return ['offers the scan a logout', offersLogout];
  const needsCookies =
    strangers.location !== undefined &&
    new URL(strangers.location).pathname === new URL(ours.url).pathname &&
    !speaksOfLogin(strangers.location);
  if (isOpen(ours) && strangers.status >= 300 && !needsCookies) {
    return [`opens for the scan, and gives a stranger status ${strangers.status}`, isOpen];
  }
  const isPast = (reply: Reply): boolean => reply.status < 300 && !asksForLogin(reply);
  if (isPast(ours) && asksForLogin(strangers)) return ['asks only a stranger to log in', isPast];
  const greets = (reply: Reply): boolean =>
    userName !== undefined && reply.text.includes(userName) && isPast(reply);
  return greets(ours) && !strangers.text.includes(userName ?? '') ? ['names the user', greets] : undefined;
}

/** Compares the candidates, and the pages that they lead to. */
export async function findWitness(
  candidates: string[],
  comparison: Comparison,
): Promise<Witness | undefined> {
  const waiting = [...candidates];
  const seen = new Set<string>();
  for (let url = waiting.shift(); url && seen.size < MAX_PAGES_COMPARED; url = waiting.shift()) {
    if (seen.has(url)) continue;
    seen.add(url);
    const ours = await comparison.ours(url).catch(() => undefined);
    if (!ours) continue;
    if (ours.location && comparison.mayFollow(ours.location)) waiting.unshift(ours.location);
    if (ours.status >= 300) continue;
    const sign = signOf(ours, await comparison.strangers(url).catch(() => undefined), comparison);
    if (sign) {
      const [difference, shows] = sign;
      const holds = async (): Promise<boolean | undefined> => {
        const reply = await comparison.ours(ours.url).catch(() => undefined);
        return !reply || saysNothing(reply) ? undefined : shows(reply);
      };
      return { url, detail: `${maskUrl(url)} ${difference}.`, holds };
    }
    const links = (leadsOf(ours).outline?.links ?? []).filter(
      ({ url, label }) => comparison.mayFollow(url) && !soundsHarmful(label),
    );
    waiting.push(
      ...links.filter((link) => PERSONAL.test(link.url)).map((link) => link.url),
      ...links.map((link) => link.url),
    );
  }
  return undefined;
}

import type { AgentLog } from '@/domain/agent-log';
import type { Credential } from '@/domain/credential';
import { Refusal } from '@/domain/errors';
import type { RecordedExchange } from '@/domain/exchange';
import { hostAsset } from '@/domain/asset';
import type { ScopeRules } from '@/domain/scope';
import type { PlannedUiRule } from '@/domain/ui-rule';
import { DEFAULT_MAX_PAGES, MAX_PAGES, type WebOptions } from '@/domain/web-options';
import { createScopeGuard, pinNames, type ScopeGuard } from '@/net/scope-guard';
import { createBrowser, type Browser } from './browser';
import { createTour, type PageRecords, type Tour } from './crawl/tour';
import { limitsFor, type WebLimits } from './limits';
import { isMeant } from './login/origins';
import { watchLogins, type Logins } from './login/logins';
import { openLogins } from './login/open-logins';
import { hideCredentials } from './login/secrets';
import { createMentions, type Mentions } from './mentions';
import { createRecorder } from './recorder';
import { createRedactor, type Redactor } from './redactor';
import { createSession, type Session, type SessionRequest } from './session';
import type { SiteProbe } from './site';
import type { AfterStep } from './steps/run-steps';
import { createUrlRules, type UrlRules } from './url-rules';
import { createWire, type Reply, type Wire } from './wire';

export interface WebSettings {
  options?: WebOptions;
  uiRules?: PlannedUiRule[];
  /** For a trial: what to call after each step of a rule. */
  watchRule?: (rule: PlannedUiRule, redactor: Redactor) => AfterStep | undefined;
  /** With them, each origin is crawled and then handed to each. */
  probes?: SiteProbe[];
  record?: (exchanges: RecordedExchange[]) => void;
  /** With it, each page that the crawl loads in Chromium is photographed and listened to. */
  recordPage?: (records: PageRecords) => void;
  log?: AgentLog;
  limits?: Partial<WebLimits>;
  /** Stands in for `GLACIS_CHROMIUM`. */
  chromium?: string;
}

/** The parts that one web scan's steps share. */
export interface WebScan {
  guard: ScopeGuard;
  rules: UrlRules;
  wire: Wire;
  session: Session;
  logins: Logins;
  browser: Browser;
  mentions: Mentions;
  redactor: Redactor;
  limits: WebLimits;
  tour?: Tour;
  log?: AgentLog;
  maxPages: number;
  /** When the crawls must end, on the clock of `performance.now`. */
  crawlDeadline: number;
  /** The values that may be typed into an origin's forms. */
  valuesFor(origin: string): readonly Credential[];
  isPassive(url: string): boolean;
  /** Within the URL rules, and logged in. */
  send(request: SessionRequest): Promise<Reply>;
  close(): Promise<void>;
}

export function whyPassive(url: string): string {
  return `${new URL(url).hostname} is marked passive-only, so it is sent no probes.`;
}

/** Logs in, if there are credentials. */
export async function openWebScan(
  targets: URL[],
  scope: ScopeRules,
  settings: WebSettings,
): Promise<WebScan> {
  const { options = {}, uiRules = [], recordPage, log } = settings;
  const { credentials = [], maxPages = DEFAULT_MAX_PAGES } = options;
  if (!Number.isInteger(maxPages) || maxPages < 1 || maxPages > MAX_PAGES) {
    throw new Refusal(
      `The number of pages must be a whole number from 1 to ${MAX_PAGES.toLocaleString('en')}.`,
    );
  }
  const limits = { ...limitsFor(maxPages), ...settings.limits };
  const guard = pinNames(
    createScopeGuard(
      targets.map(({ hostname }) => hostname),
      scope,
    ),
  );
  const rules = createUrlRules(targets, options, guard);
  const passive = new Set(scope.passiveHosts?.map((host) => hostAsset(host).key));
  const isPassive = (url: string): boolean => passive.has(hostAsset(new URL(url).hostname).key);
  const redactor = createRedactor();
  hideCredentials([...credentials, ...uiRules.flatMap((rule) => rule.credentials)], redactor);
  const wire = createWire(guard, redactor, createRecorder(settings.record), limits);
  const session = createSession(wire, redactor);
  const mentions = createMentions(rules);
  const shared = { session, wire, rules, mentions, redactor, isPassive };
  const browser = createBrowser(shared, limits, settings.chromium);
  const close = (): Promise<void> => browser.close().finally(wire.close);

  const starts = targets.map(({ href }) => href);
  const tools = { ...shared, browser, limits, credentials, starts };
  const loginRules = uiRules
    .filter(({ purpose }) => purpose === 'login')
    .map((rule) => ({ rule, afterStep: settings.watchRule?.(rule, redactor) }));
  const opened = await openLogins(tools, settings.probes !== undefined, loginRules).catch(
    async (error: unknown) => {
      await close();
      throw error;
    },
  );
  const logins = watchLogins(opened, tools);
  return {
    ...{ ...shared, guard, logins, browser, limits, maxPages, log, close },
    tour: recordPage && createTour({ redactor, logins, limits, log }, recordPage),
    crawlDeadline: performance.now() + limits.crawlMs,
    valuesFor: (origin) => (targets.some((target) => isMeant(origin, target.origin)) ? credentials : []),
    async send(request) {
      const refused = rules.whyRefused(request.url);
      if (refused) throw new Refusal(refused);
      return logins.send(request);
    },
  };
}

import { messageOf, Refusal } from '@/domain/errors';
import { credentialReferences } from '@/domain/ui-references';
import type { PlannedUiRule } from '@/domain/ui-rule';
import { ACCEPT, type SessionRequest } from '../session';
import { routeOf } from '../steps/route';
import type { AfterStep, Run } from '../steps/run-steps';
import type { Reply } from '../wire';
import type { Attempt, LoginTools } from './attempt';
import { isMeant } from './origins';
import { logInByForm, NoLoginForm } from './form-login';
import { newLogin, type Login } from './login';
import { findQueryWitness } from './query-witness';
import { logInByBrowser, logInBySteps } from './script-login';
import { grantOf, isStanding, type OfKind } from './secrets';
import { findWitness } from './witness';

export interface LoginRule {
  rule: PlannedUiRule;
  afterStep?: AfterStep;
}

/** One way of logging in through a page. */
interface Entrance {
  label: string;
  /** The login page. */
  from: string;
  userName?: string;
  rule?: PlannedUiRule;
  attempt(): Promise<Attempt>;
}

function reader(
  { session, rules }: LoginTools,
  as: Pick<SessionRequest, 'anonymous' | 'cookies'>,
): (url: string) => Promise<Reply> {
  return async (url) => {
    const refused = rules.whyExcluded(url, true);
    if (refused || rules.isHarmful(url)) throw new Refusal(refused ?? 'It may do harm.');
    return session.send({ url, headers: { accept: ACCEPT }, purpose: 'login', ...as });
  };
}

/** Basic, header and certificate credentials go to the origins of the scan's URLs, over HTTPS where there is a choice. */
async function openStanding(tools: LoginTools, followsLinks: boolean): Promise<Login[]> {
  const { session, rules, starts } = tools;
  const credentials = tools.credentials.filter(isStanding);
  if (credentials.length === 0) return [];
  const grant = grantOf(credentials);
  const origins = new Set(starts.map((url) => new URL(url).origin));
  const logins: Login[] = [];
  for (const origin of origins) {
    const own = starts.filter((url) => new URL(url).origin === origin);
    const [first = origin] = own;
    const secure = origin.replace(/^http:/, 'https:');
    const upgrade =
      origin === secure
        ? undefined
        : (await reader(tools, { anonymous: true })(first).catch(() => undefined))?.location;
    const upgrades = upgrade !== undefined && isMeant(upgrade, origin) && upgrade.startsWith('https:');
    if (origin !== secure && origins.has(secure)) continue;
    const target = upgrades ? secure : origin;
    const login = newLogin(
      credentials.map(({ label }) => label),
      target,
      'No page answered differently with the credential than without it.',
    );
    logins.push(login);
    session.grants.set(target, grant);
    const ours = reader(tools, { cookies: 'none' });
    const answer = await ours(upgrades ? upgrade : first).catch(() => undefined);
    if (answer?.status === 401) {
      // A wrong password, sent with each request, could lock the account.
      session.grants.delete(target);
      login.detail = `${target} answered the credential with status 401.`;
      continue;
    }
    login.prove = async (candidates) => {
      const mayFollow = (url: string): boolean =>
        followsLinks && new URL(url).origin === target && !rules.whyRefused(url);
      login.witness = await findWitness(candidates, {
        ours,
        strangers: reader(tools, { anonymous: true }),
        mayFollow,
        isGate: true,
      });
      if (login.witness)
        Object.assign(login, { outcome: 'logged_in', detail: login.witness.detail, prove: undefined });
    };
    const next = answer?.location && new URL(answer.location).origin === target ? [answer.location] : [];
    await login.prove([...(upgrades ? [upgrade] : own), ...next]);
  }
  return logins;
}

function byForm(account: OfKind<'loginPassword'>, tools: LoginTools): Entrance {
  const [typed, first = ''] = [account.url?.trim(), tools.starts[0]];
  const from = typed && URL.canParse(typed, first) ? new URL(typed, first).href : first;
  const attempt = (): Promise<Attempt> =>
    logInByForm(account, from, tools).catch((error: unknown) => {
      if (!(error instanceof NoLoginForm)) throw error;
      if (tools.browser.missing) throw new Refusal(`${error.message} ${tools.browser.missing}`);
      return logInByBrowser(account, error.pageUrl, tools);
    });
  return { label: account.label, from, userName: account.login, attempt };
}

function bySteps(label: string, run: Omit<Run, 'route'>, tools: LoginTools): Entrance {
  const route = routeOf(run, tools.starts);
  return { label, from: route.from, attempt: () => logInBySteps({ ...run, route }, tools) };
}

async function openLogin(entrance: Entrance, tools: LoginTools, earlier: Login[]): Promise<Login> {
  const { session, rules, starts } = tools;
  const { label, from, userName, rule } = entrance;
  const { origin, host } = new URL(from);
  const login: Login = { ...newLogin([label], origin, ''), rule };
  const rival = earlier.find((other) => other.outcome === 'logged_in' && other.origins.has(origin));
  if (rival)
    return {
      ...login,
      origins: new Set(),
      detail: `It was not used: the scan was already logged in as "${rival.labels.join()}".`,
    };
  if (!rules.declares(from)) {
    const origins = new Set(starts.map((url) => new URL(url).origin));
    return {
      ...login,
      origins,
      detail: `Its login page is on ${host}, which is not declared and was sent nothing.`,
    };
  }

  login.enter = async () => {
    for (const own of login.origins) session.forget(own);
    const attempt = await entrance.attempt();
    const reached = [...attempt.visited, ...starts.filter((url) => session.cookiesFor(url).length > 0)];
    for (const url of reached) login.origins.add(new URL(url).origin);
    const isOwn = (url: string): boolean => login.origins.has(new URL(url).origin);
    const sent = attempt.sent?.filter(({ url }) => isOwn(url)) ?? [];
    const witness = await findWitness([...attempt.visited, ...starts.filter(isOwn)], {
      ours: reader(tools, {}),
      strangers: reader(tools, { cookies: 'none' }),
      mayFollow: (url) => isOwn(url) && !rules.whyRefused(url),
      userName,
    });
    login.witness = witness ?? attempt.witness ?? (await findQueryWitness(sent, tools));
    if (!login.witness)
      throw new Refusal('After the login was sent, no page answered differently than it does to a stranger.');
    Object.assign(login, { attempt, outcome: 'logged_in', detail: login.witness.detail });
  };
  await login.enter().catch((error: unknown) => {
    login.detail = messageOf(error);
    for (const own of login.origins) session.forget(own);
  });
  return login;
}

/** Tries each rule and credential that can log in. Never throws for one that the site turns down. */
export async function openLogins(
  tools: LoginTools,
  followsLinks: boolean,
  loginRules: LoginRule[],
): Promise<Login[]> {
  const { credentials } = tools;
  const standing = await openStanding(tools, followsLinks);
  const scripts = credentials.filter((one) => one.kind === 'script');
  const isTyped = scripts.some(({ steps }) =>
    credentialReferences(steps).some((name) => /^(login|password)$/.test(name)),
  );
  const typedByRules = loginRules.flatMap(({ rule }) => rule.credentials.map(({ label }) => label));
  // The account that a script or a rule types is no login of its own.
  const accounts = credentials
    .filter((one) => one.kind === 'loginPassword')
    .slice(isTyped ? 1 : 0)
    .filter(({ label }) => !typedByRules.includes(label));
  const entrances = [
    ...loginRules.map(({ rule, afterStep }) => ({
      ...bySteps(rule.login ?? rule.name, { ...rule, afterStep }, tools),
      rule,
    })),
    ...scripts.map(({ label, steps }) =>
      bySteps(label, { steps, credentials: [...credentials], isScript: true }, tools),
    ),
    ...accounts.map((account) => byForm(account, tools)),
  ];
  const entered: Login[] = [];
  for (const entrance of entrances) entered.push(await openLogin(entrance, tools, entered));
  return [...standing, ...entered];
}

import { Refusal } from '@/domain/errors';
import { maskUrl } from '@/facts/web-masking';
import type { Tab } from '../browser';
import { describeSteps, requireMeant, runSteps, type Run } from '../steps/run-steps';
import type { Attempt, LoginTools } from './attempt';
import { oneTimeCode, type OfKind } from './secrets';

const PASSWORD = 'input[type=password]:visible';
const USER_NAME = 'input:is([type=email], [type=text], :not([type])):visible';
const CODE = 'input:is([autocomplete=one-time-code], [name*=otp i], [name*=code i]):visible';

async function inBrowser(
  tools: LoginTools,
  origins: string[],
  steps: string[],
  act: (tab: Tab) => Promise<void>,
): Promise<Attempt> {
  return tools.browser.withTab({ loginTo: origins, steps: steps.length }, async (tab) => {
    tab.page.setDefaultTimeout(tools.limits.stepMs);
    await act(tab);
    await tab.settle();
    await tab.keepSession();
    const read = tab.replies.filter(({ method, status }) => method === 'GET' && status < 300);
    const visited = read.map(({ url }) => url).filter((url) => !/\.(m?js|css)(\?|$)/.test(url));
    return {
      steps,
      visited: [tab.page.url().replace(/#.*/, ''), ...visited.reverse()].filter((url) =>
        /^https?:/.test(url),
      ),
      sent: tab.requests,
      cookieReplies: tab.replies.filter(({ headers }) => headers.some(({ name }) => name === 'set-cookie')),
    };
  });
}

/** For a Script credential and a login rule alike. */
export async function logInBySteps(run: Run, tools: LoginTools): Promise<Attempt> {
  const { steps, route } = run;
  let landing = route.from;
  const attempt = await inBrowser(tools, route.origins, describeSteps(steps, route), async (tab) => {
    await runSteps(run, tab, tools);
    landing = tab.page.url();
  });

  const last = steps.at(-1);
  if (last?.action !== 'expect' || last.optional) return attempt;
  const holds = (): Promise<boolean | undefined> =>
    tools.browser
      .withTab({ loginTo: route.origins }, async (tab) => {
        await tab.open(landing);
        // As in the step itself, a script may take a while to show the text.
        const shown = tab.page.getByText(last.text).first();
        await shown.waitFor({ state: 'attached', timeout: tools.limits.stepMs }).catch(() => undefined);
        return (await shown.count()) > 0;
      })
      .catch(() => undefined);
  return {
    ...attempt,
    witness: {
      url: landing,
      detail: `${maskUrl(landing)} showed the text that the ${run.isScript ? 'script' : 'rule'} expects.`,
      holds,
    },
  };
}

/** For a login form that a script builds. */
export function logInByBrowser(
  account: OfKind<'loginPassword'>,
  from: string,
  tools: LoginTools,
): Promise<Attempt> {
  const origins = [new URL(from).origin];
  const steps = [`Open ${maskUrl(from)}`, `Log in as "${account.label}" with the form`];
  return inBrowser(tools, origins, steps, async ({ page, open, settle }) => {
    await open(from);
    const [password, code] = [page.locator(PASSWORD).first(), page.locator(CODE).first()];
    // On a slow machine, scripts may build the form long after the page has loaded.
    if ((await page.locator('script').count()) > 0) await password.waitFor().catch(() => undefined);
    if ((await password.count()) === 0) {
      throw new Refusal(
        `No login form was found at ${maskUrl(from)}. Give the credential the URL of the login page.`,
      );
    }
    requireMeant(page.url(), origins);
    try {
      const inForm = page.locator(`form:has(${PASSWORD}) ${USER_NAME}`);
      await ((await inForm.count()) > 0 ? inForm : page.locator(USER_NAME)).first().fill(account.login);
      await password.fill(account.password);
      await password.press('Enter');
      await password.waitFor({ state: 'hidden' }).catch(() => undefined);
      await settle();
      if (!tools.credentials.some(({ kind }) => kind === 'totp') || (await code.count()) === 0) return;
      requireMeant(page.url(), origins);
      steps.push('Submit the one-time code');
      await code.fill(oneTimeCode(tools.credentials, tools.redactor));
      await code.press('Enter');
    } catch (error) {
      throw error instanceof Refusal
        ? error
        : new Refusal(
            `The login form at ${maskUrl(from)} could not be filled in. Use a UI automation rule or a script credential.`,
          );
    }
  });
}

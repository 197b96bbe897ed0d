// The one runner of Script credentials and of web rules.
import type { Locator } from 'playwright-core';
import { Refusal } from '@/domain/errors';
import { credentialReferences, fillIn } from '@/domain/ui-references';
import type { StepOutcome } from '@/domain/ui-rule';
import { ACTION_LABELS, describeStep, type UiStep } from '@/domain/ui-step';
import { maskUrl } from '@/facts/web-masking';
import type { Tab } from '../browser';
import type { LoginTools } from '../login/attempt';
import { isMeant } from '../login/origins';
import { oneTimeCode } from '../login/secrets';
import { findElement } from './elements';
import type { Route, Steps } from './route';

const OPTIONAL_MS = 3000;
/** A page that draws itself anew replaces its fields. */
const TYPING_TRIES = 3;

export type StepTools = Pick<LoginTools, 'limits' | 'redactor' | 'rules'>;

/** `typed` holds each text with a credential in it that was typed so far. */
export type AfterStep = (outcome: StepOutcome, tab: Tab, typed: ReadonlySet<string>) => Promise<void>;

export interface Run extends Steps {
  route: Route;
  /** A Script's steps go on after a page that was refused or is missing, and are named as it spells them. */
  isScript?: boolean;
  afterStep?: AfterStep;
}

export function requireMeant(url: string, origins: string[]): void {
  if (!origins.some((origin) => isMeant(url, origin)))
    throw new Refusal(`The login led to ${new URL(url).host || 'an error page'}, which it is not meant for.`);
}

export function describeSteps(steps: UiStep[], { start, from }: Route): string[] {
  const all: UiStep[] = steps[0]?.action === 'open' ? steps : [{ action: 'open', url: start }, ...steps];
  return all.map((step) =>
    step.action === 'open'
      ? `Open ${maskUrl(URL.canParse(step.url, from) ? new URL(step.url, from).href : step.url)}`
      : describeStep(step),
  );
}

/** Playwright's own message quotes what was typed, so it is never passed on. */
function whyFailed(step: UiStep, error: unknown): string {
  if (error instanceof Refusal) return error.message;
  if (step.action === 'expect') return 'The text did not appear.';
  if (step.action === 'open') return 'The page did not load.';
  if (/while parsing (css )?selector|not a valid selector/.test(String(error)))
    return 'Its selector is not valid CSS.';
  return 'Its element was not found, or could not be used.';
}

/** Throws a `Refusal` that names the first step to fail. */
export async function runSteps(run: Run, tab: Tab, { limits, redactor, rules }: StepTools): Promise<void> {
  const { steps, credentials, route, isScript } = run;
  const { page } = tab;
  const typed = new Set<string>();
  let navigation: string | undefined;
  page.on('request', (request) => {
    if (request.isNavigationRequest() && request.frame() === page.mainFrame()) navigation = request.url();
  });

  /** The text goes to the very element whose site was checked, even if the page moves on meanwhile. */
  async function enter(step: UiStep & { value: string }, element: Locator, timeout: number): Promise<void> {
    const field = await element.elementHandle({ timeout });
    const url = (await field?.ownerFrame())?.url();
    if (!field || !url) throw new Error('The field is gone.');
    const isSecret = credentialReferences([step]).length > 0;
    const value = fillIn(step.value, {
      credentials,
      into: new URL(url).hostname,
      codeOf: (credential) => oneTimeCode([credential], redactor),
    });
    if (isSecret || isScript) requireMeant(url, route.origins);
    if (isSecret) typed.add(value);
    await (step.action === 'fill' ? field.fill(value, { timeout }) : field.selectOption(value, { timeout }));
  }

  async function perform(step: UiStep, timeout: number, tries = TYPING_TRIES): Promise<unknown> {
    if (step.action === 'open') return tab.open(new URL(step.url, route.from).href);
    if (step.action === 'expect')
      return page.getByText(step.text).filter({ visible: true }).first().waitFor({ timeout });
    const element = step.selector === undefined ? undefined : await findElement(page, step.selector, timeout);
    if (step.action === 'press') {
      if (step.key === 'Back') await page.goBack({ timeout, waitUntil: 'domcontentloaded' });
      else await (element ? element.press(step.key, { timeout }) : page.keyboard.press(step.key));
    }
    if (step.action === 'click') await element?.click({ timeout });
    if ('value' in step && element)
      await enter(step, element, timeout).catch((error: unknown) => {
        if (tries === 1 || !/not attached|is gone|was destroyed/.test(String(error))) throw error;
        return perform(step, timeout, tries - 1);
      });
    return step.action === 'wait' || step.action === 'fill' ? undefined : tab.settle();
  }

  function requireArrived(): void {
    const url = navigation?.replace(/#.*/, '');
    navigation = undefined;
    if (isScript || !url) return;
    const refused = tab.failures.get(url);
    if (refused) throw new Refusal(refused);
    const status = tab.replies.findLast((reply) => reply.url === url)?.status ?? 0;
    if (status === 404 || status >= 500) throw new Refusal(`${maskUrl(url)} answered with status ${status}.`);
  }

  /** A request of the site's own that was held back is the likeliest reason why nothing happened. */
  function hint(error: unknown): string {
    const held = [...tab.failures].findLast(([url]) => rules.declares(url))?.[1];
    return held && !isScript && !(error instanceof Refusal) ? ` Before that: ${held}` : '';
  }

  if (steps[0]?.action !== 'open') await tab.open(route.start);
  for (const [index, step] of steps.entries()) {
    const detail = await perform(step, step.optional ? Math.min(OPTIONAL_MS, limits.stepMs) : limits.stepMs)
      .then(() => void requireArrived())
      .catch((error: unknown) => redactor.text(whyFailed(step, error) + hint(error)));
    const outcome = detail === undefined ? 'passed' : step.optional ? 'skipped' : 'failed';
    await run.afterStep?.({ index, outcome, detail }, tab, typed);
    if (outcome === 'failed')
      throw new Refusal(
        `Step ${index + 1} (${isScript ? step.action : ACTION_LABELS[step.action]}) failed. ${detail}`,
      );
  }
}

// Runs the steps of a UI automation rule in an app.
import { DEVICE_LIMITS } from '@/domain/device';
import { Refusal } from '@/domain/errors';
import { fillIn } from '@/domain/ui-references';
import type { PlannedUiRule, StepOutcome } from '@/domain/ui-rule';
import { parseSelector, type UiKey, type UiStep } from '@/domain/ui-step';
import type { View } from '@/formats/android/ui-dump';
import { DeviceLost } from '@/net/adb';
import { oneTimeCode } from '../web/login/secrets';
import type { Redactor } from '../web/redactor';
import { idOf, isField, isShown, within } from './controls';
import type { Driver, Screen } from './driver';

const OPTIONAL_LOOKS = 2;
/** The one window outside the app that a rule may act on. */
const PERMISSION_DIALOG = /^com\.(google\.)?android\.(permissioncontroller|packageinstaller)$/;

const KEY_CODES: Record<UiKey, string> = {
  Enter: 'ENTER',
  Tab: 'TAB',
  Escape: 'ESCAPE',
  Space: 'SPACE',
  ArrowDown: 'DPAD_DOWN',
  ArrowUp: 'DPAD_UP',
  Back: 'BACK',
};

const plain = (text: string): string => text.replace(/\s+/g, ' ').trim().toLowerCase();

/** Text is compared whole, in any letter case. Of a button and a heading with one text, it is the button. */
function viewsNamed({ views }: Screen, selector: string): View[] {
  const { by, value } = parseSelector(selector);
  if (by === 'css') throw new Refusal('An app has no CSS. Start the selector with text=, label= or id=.');
  const names = (view: View): string[] =>
    by === 'text' ? [view.text, view.description] : [view.description, view.hint, view.text];
  const named = views.filter(
    (view) =>
      isShown(view) &&
      (by === 'id'
        ? [view.resourceId, idOf(view)].includes(value)
        : names(view).map(plain).includes(plain(value))),
  );
  const active = new Set(views.filter(({ clickable }) => clickable).flatMap(within));
  return named.toSorted((a, b) => Number(active.has(b)) - Number(active.has(a)));
}

/** A label is the field's own, lies inside it, or comes before it. */
function fieldNamed(screen: Screen, selector: string): View | undefined {
  const named = viewsNamed(screen, selector);
  const [label] = named;
  if (!label) return undefined;
  const fields = screen.views.filter(isField);
  return (
    named.find(isField) ??
    fields.find((field) => within(field).includes(label)) ??
    screen.views.slice(screen.views.indexOf(label)).find(isField)
  );
}

async function runStep(driver: Driver, step: UiStep, valueOf: (value: string) => string): Promise<void> {
  const looks = step.optional ? OPTIONAL_LOOKS : DEVICE_LIMITS.looks;
  async function find<Found>(what: string, pick: (screen: Screen) => Found | undefined): Promise<Found> {
    const mayAsk = step.action !== 'fill';
    let isInside = false;
    const found = await driver.lookFor((screen) => {
      isInside =
        screen.packageName === driver.appId || (mayAsk && PERMISSION_DIALOG.test(screen.packageName));
      return isInside ? pick(screen) : undefined;
    }, looks);
    if (found !== undefined) return found;
    throw new Refusal(isInside ? `The screen does not show ${what}.` : 'The app is not on the screen.');
  }
  const viewOf = (selector: string, what = selector): Promise<View> =>
    find(what, (screen) => viewsNamed(screen, selector)[0]);

  switch (step.action) {
    case 'open':
      return driver.openLink(step.url);
    case 'click':
      return driver.tap(await viewOf(step.selector));
    case 'wait':
      return void (await viewOf(step.selector));
    case 'fill': {
      const field = await find(`a field ${step.selector}`, (screen) => fieldNamed(screen, step.selector));
      return driver.type(field, valueOf(step.value));
    }
    case 'select':
      await driver.tap(await viewOf(step.selector));
      return driver.tap(await viewOf(`text=${valueOf(step.value)}`, 'that option'));
    case 'press':
      if (step.selector) await driver.tap(await viewOf(step.selector));
      else await find('the app', () => true);
      return driver.press(KEY_CODES[step.key]);
    case 'expect':
      await find('the expected text', ({ views }) =>
        views.find((view) => plain(`${view.text} ${view.description}`).includes(plain(step.text))),
      );
  }
}

/** Yields what became of each step, and ends after one that fails. It throws only when the device is lost. */
export async function* runSteps(
  driver: Driver,
  { steps, credentials }: Pick<PlannedUiRule, 'steps' | 'credentials'>,
  redactor: Redactor,
): AsyncGenerator<StepOutcome & { step: UiStep }> {
  const valueOf = (value: string): string =>
    fillIn(value, { credentials, into: driver.appId, codeOf: (one) => oneTimeCode([one], redactor) });
  for (const [index, step] of steps.entries()) {
    let detail: string | undefined;
    try {
      await runStep(driver, step, valueOf);
    } catch (error) {
      if (!(error instanceof Refusal) || error instanceof DeviceLost) throw error;
      detail = redactor.text(error.message);
    }
    const outcome = detail === undefined ? 'passed' : step.optional ? 'skipped' : 'failed';
    yield { index, step, outcome, detail };
    if (outcome === 'failed') return;
  }
}

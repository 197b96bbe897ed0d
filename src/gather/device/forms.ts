// Typing without a rule: the scan's login into a login form, and harmless values into other fields.
import { Refusal } from '@/domain/errors';
import type { BoundCredential } from '@/domain/ui-rule';
import type { View } from '@/formats/android/ui-dump';
import { givenValue } from '../web/crawl/forms';
import { wordsOf } from '../web/crawl/harm';
import { oneTimeCode, type OfKind } from '../web/login/secrets';
import type { Redactor } from '../web/redactor';
import { controlsOf, fieldsOf, idOf, within } from './controls';
import type { Driver, Screen } from './driver';

const MAX_FIELDS = 10;
const LOOKS_AFTER_LOGIN = 4;
const LOGS_IN = /\b(log ?(in|on)|sign ?in|anmelden|connexion|entrar)\b/;
const GOES_ON = /\b(continue|next|submit|verify|confirm|ok)\b/;
const ELSEWHERE = /\b(with|forgot|sign ?up|register|create)\b/;
const ONE_TIME = /\b(t?otp|code|mfa|one time|authenticator)\b/;
const SENSITIVE = /\b(card|cc|cvv|cvc|iban|amount|pin)\b/;

const aboutField = (field: View): string =>
  [
    idOf(field),
    field.hint,
    field.description,
    ...within(field)
      .slice(1)
      .map(({ text }) => text),
  ].join(' ');

/** One password, and at most one other field. */
export function isLoginScreen(screen: Screen): boolean {
  const fields = fieldsOf(screen);
  const [password, ...others] = fields.filter((field) => field.password);
  return (
    !!password && others.length === 0 && fields.length <= 2 && !/\bnew\b/.test(wordsOf(aboutField(password)))
  );
}

/** Each is found anew, since typing moves the views. */
async function typeInto(
  driver: Driver,
  pick: (fields: View[]) => View | undefined,
  text: string,
): Promise<void> {
  const screen = await driver.look();
  const field = screen.packageName === driver.appId && pick(fieldsOf(screen));
  if (field) await driver.type(field, text);
}

async function submit(driver: Driver): Promise<void> {
  const screen = await driver.look();
  if (screen.packageName !== driver.appId) return;
  const named = (pattern: RegExp): View | undefined =>
    controlsOf(screen).controls.find(
      ({ label }) => pattern.test(wordsOf(label)) && !ELSEWHERE.test(wordsOf(label)),
    )?.view;
  const button = named(LOGS_IN) ?? named(GOES_ON);
  await (button ? driver.tap(button) : driver.press('ENTER'));
}

/** Refuses unless the form goes away. */
export async function logIn(
  driver: Driver,
  { login, password }: OfKind<'loginPassword'>,
  credentials: readonly BoundCredential[],
  redactor: Redactor,
): Promise<void> {
  async function past(isForm: (screen: Screen) => boolean, failure: string): Promise<Screen> {
    await submit(driver);
    const next = await driver.lookFor(
      (screen) => (screen.packageName === driver.appId && !isForm(screen) ? screen : undefined),
      LOOKS_AFTER_LOGIN,
    );
    // A dialog over the form is a window of its own, and hides the form from the dump.
    if (!next || next.views.some(({ resourceId }) => resourceId === 'android:id/message'))
      throw new Refusal(failure);
    return next;
  }
  const asksForCode = (screen: Screen): boolean =>
    fieldsOf(screen).length === 1 &&
    fieldsOf(screen).some((field) => ONE_TIME.test(wordsOf(aboutField(field))));

  await typeInto(driver, (fields) => fields.find((field) => !field.password), login);
  await typeInto(driver, (fields) => fields.find((field) => field.password), password);
  if (!asksForCode(await past(isLoginScreen, 'The app did not get past its login form.'))) return;
  await typeInto(driver, ([field]) => field, oneTimeCode(credentials, redactor));
  await past(asksForCode, 'The app still asks for a one-time code.');
}

function valueFor(field: View, credentials: readonly BoundCredential[]): string | undefined {
  const about = aboutField(field);
  const asked = { name: idOf(field), hint: about, type: field.password ? 'password' : 'text' };
  const given = givenValue(
    asked,
    credentials.filter(({ kind }) => kind !== 'creditCard'),
  );
  if (given !== undefined || field.password || SENSITIVE.test(wordsOf(about))) return given;
  return /mail/i.test(about) ? 'glacis@glacis-probe.invalid' : 'glacis';
}

/** Leaves what a field holds, and says whether it typed. */
export async function fillEmptyFields(
  driver: Driver,
  screen: Screen,
  credentials: readonly BoundCredential[],
): Promise<boolean> {
  let typed = false;
  for (const [index, field] of fieldsOf(screen).slice(0, MAX_FIELDS).entries()) {
    const value = field.text === '' || field.text === field.hint ? valueFor(field, credentials) : undefined;
    if (!value || /[^ -~]/.test(value)) continue;
    const isSame = (other?: View): boolean => other?.resourceId === field.resourceId;
    if (typed) await typeInto(driver, (fields) => (isSame(fields[index]) ? fields[index] : undefined), value);
    else await driver.type(field, value);
    typed = true;
  }
  return typed;
}

// What `{{…}}` stands for in a step: an argument of the rule, or a value of a test credential.
import { isCredentialFor, type CredentialKind, type NamedValue } from './credential';
import { Refusal } from './errors';
import type { BoundCredential, UiArgument } from './ui-rule';
import type { UiStep } from './ui-step';

const REFERENCE = /\{\{\s*([^{}]*?)\s*\}\}/g;
/** `{{field.pin}}` is the field "pin" of a Form Fields credential. */
export const FIELD_PREFIX = 'field.';

const KINDS = new Map<string, CredentialKind>([
  ['login', 'loginPassword'],
  ['password', 'loginPassword'],
  ['totp', 'totp'],
  ['email', 'email'],
  ['phone', 'phone'],
]);
export const CREDENTIAL_REFERENCES = [...KINDS.keys()];

const NEEDS: Partial<Record<CredentialKind, string>> = {
  loginPassword: 'Login & Password credential',
  totp: 'TOTP credential',
  email: 'Email credential',
  phone: 'Phone Number credential',
  custom: 'Form Fields credential with a value',
};

/** The kind of credential that a name refers to, if any. */
export function kindReferredTo(name: string): CredentialKind | undefined {
  return name.startsWith(FIELD_PREFIX) ? 'custom' : KINDS.get(name);
}

export function referencesIn(text: string): string[] {
  return Array.from(text.matchAll(REFERENCE), ([, name = '']) => name);
}

/** The references to credentials in some steps, each once. */
export function credentialReferences(steps: readonly UiStep[]): string[] {
  const names = steps.flatMap((step) => ('value' in step ? referencesIn(step.value) : []));
  return [...new Set(names.filter(kindReferredTo))];
}

function valueIn(credential: BoundCredential, name: string): string | undefined {
  if (credential.kind !== kindReferredTo(name)) return undefined;
  switch (credential.kind) {
    case 'loginPassword':
      return name === 'login' ? credential.login : credential.password;
    case 'totp':
      return credential.totpSecret;
    case 'email':
      return credential.email;
    case 'phone':
      return credential.phoneNumber;
    case 'custom':
      return credential.fields.find((field) => FIELD_PREFIX + field.name === name)?.value;
    default:
      return undefined;
  }
}

/** The first of them that has a value for the reference. Refuses if none has. */
export function credentialFor(name: string, credentials: readonly BoundCredential[]): BoundCredential {
  const credential = credentials.find((one) => valueIn(one, name) !== undefined);
  if (credential) return credential;
  throw new Refusal(`There is no ${NEEDS[kindReferredTo(name) ?? 'custom']} for {{${name}}}.`);
}

export interface Typing {
  credentials: readonly BoundCredential[];
  /** The host name or the app id that is about to get the text. */
  into: string;
  /** The one-time code of this moment. */
  codeOf(credential: BoundCredential): string;
}

/** The text to type for a step's `value`. Refuses a credential that is missing, or is not for `into`. */
export function fillIn(value: string, { credentials, into, codeOf }: Typing): string {
  return value.replace(REFERENCE, (whole, name: string) => {
    if (!kindReferredTo(name)) return whole;
    const credential = credentialFor(name, credentials);
    const { label, hosts = [] } = credential;
    if (!isCredentialFor(hosts, into))
      throw new Refusal(`The test credentials "${label}" are only for ${hosts.join(', ')}, not for ${into}.`);
    return name === 'totp' ? codeOf(credential) : (valueIn(credential, name) ?? '');
  });
}

/** The steps with each argument's value in its place. Refuses values that are missing or unknown. */
export function withArguments(
  { name: rule, steps, args }: { name: string; steps: readonly UiStep[]; args: readonly UiArgument[] },
  given: readonly NamedValue[],
): UiStep[] {
  const unknown = given.find(({ name }) => !args.some((one) => one.name === name));
  if (unknown) throw new Refusal(`The rule "${rule}" has no argument "${unknown.name}".`);
  const values = new Map(
    args.map(({ name, defaultValue }) => {
      const value = given.find((one) => one.name === name)?.value ?? defaultValue;
      if (value === undefined) throw new Refusal(`The rule "${rule}" needs a value for "${name}".`);
      return [name, value];
    }),
  );
  const fill = (text: string): string => {
    const filled = text.replace(REFERENCE, (whole, name: string) => values.get(name) ?? whole);
    // Values could spell a reference between them, and so have a secret typed where the rule's author put none.
    if (referencesIn(filled).filter(kindReferredTo).length > referencesIn(text).filter(kindReferredTo).length)
      throw new Refusal(`An argument of the rule "${rule}" cannot refer to a credential.`);
    return filled;
  };
  return steps.map((step) => ({
    ...step,
    ...('url' in step && { url: fill(step.url) }),
    ...('selector' in step && step.selector && { selector: fill(step.selector) }),
    ...('value' in step && { value: fill(step.value) }),
    ...('text' in step && { text: fill(step.text) }),
  }));
}

import type { UiStep } from './ui-step';

export interface NamedValue {
  name: string;
  value: string;
}

/** What a scan may log in with or type into a form. */
export type CredentialValues =
  /** `url` is the login page. Without it, the scan looks for a form with a password field. */
  | { kind: 'loginPassword'; login: string; password: string; role?: string; url?: string }
  | { kind: 'basic'; login: string; password: string }
  /** A TLS client certificate and its key, as PEM. */
  | { kind: 'certificate'; certificate: string; privateKey: string }
  | { kind: 'headers'; headers: NamedValue[] }
  /** Base32. */
  | { kind: 'totp'; totpSecret: string }
  | { kind: 'script'; steps: UiStep[] }
  | { kind: 'email'; email: string }
  | { kind: 'phone'; phoneNumber: string }
  | { kind: 'address'; addressLine: string; city?: string; zipCode?: string; country?: string }
  | { kind: 'creditCard'; number: string; name?: string; expiry?: string; cvv?: string }
  /** Values for the form fields of these names. */
  | { kind: 'custom'; fields: NamedValue[] };

export type CredentialKind = CredentialValues['kind'];

/** `label` is no secret. Coverage records it as the login under which a check looked. */
export type Credential = CredentialValues & { label: string };

export const CREDENTIAL_LABELS: Record<CredentialKind, string> = {
  loginPassword: 'Login & Password',
  basic: 'Basic Authentication',
  headers: 'Headers',
  totp: 'One-time Code (TOTP)',
  certificate: 'Certificate',
  script: 'Script',
  email: 'Email',
  phone: 'Phone Number',
  address: 'Address',
  creditCard: 'Credit Card',
  custom: 'Form Fields',
};
export const CREDENTIAL_KINDS = Object.keys(CREDENTIAL_LABELS) as CredentialKind[];

/** `hosts` holds names and `*.name` patterns, in lower case. Without any, a credential is for every host. */
export function isCredentialFor(hosts: readonly string[], host: string): boolean {
  const name = host.toLowerCase().replace(/^\[|[\].]$/g, '');
  return (
    hosts.length === 0 ||
    hosts.some((one) => (one.startsWith('*.') ? name.endsWith(one.slice(1)) : name === one))
  );
}

export const CREDENTIALS_PATH = '/library/testcredentials';

/** What tells a credential from others of its kind, and gives away no secret. */
export function summariseCredential(values: CredentialValues): string {
  const names = (pairs: NamedValue[]): string => pairs.map(({ name }) => name).join(', ');
  switch (values.kind) {
    case 'loginPassword':
      return [
        values.login,
        values.role && `(${values.role})`,
        values.url && `at ${values.url.replace(/\?.*/, '')}`,
      ]
        .filter(Boolean)
        .join(' ');
    case 'basic':
      return values.login;
    case 'headers':
      return names(values.headers);
    case 'custom':
      return names(values.fields);
    case 'script':
      return values.steps.map(({ action }) => action).join(', ');
    case 'email':
      return values.email;
    case 'phone':
      return `ends in ${values.phoneNumber.slice(-2)}`;
    case 'creditCard':
      return `ends in ${values.number.slice(-4)}`;
    case 'address':
      return [values.city, values.country].filter(Boolean).join(', ');
    case 'totp':
    case 'certificate':
      return '';
  }
}

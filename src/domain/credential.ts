/** One step of a scripted login. Selectors are CSS. A value may hold `{{login}}`, `{{password}}` or `{{totp}}`. */
export type ScriptStep =
  | { action: 'open'; url: string }
  | { action: 'fill' | 'select'; selector: string; value: string }
  | { action: 'click' | 'wait'; selector: string }
  | { action: 'expect'; text: string };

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
  | { kind: 'script'; steps: ScriptStep[] }
  | { kind: 'email'; email: string }
  | { kind: 'phone'; phoneNumber: string }
  | { kind: 'address'; addressLine: string; city?: string; zipCode?: string; country?: string }
  | { kind: 'creditCard'; number: string; name?: string; expiry?: string; cvv?: string }
  /** Values for the form fields of these names. */
  | { kind: 'custom'; fields: NamedValue[] };

export type CredentialKind = CredentialValues['kind'];

/** `label` is no secret. Coverage records it as the login under which a check looked. */
export type Credential = CredentialValues & { label: string };

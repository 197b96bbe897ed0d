import type { FieldKind } from './events';

const CODE =
  /otp|\b(one time|two factor|2fa|mfa|tfa|authenticator|(verification|auth|security|login|sms) code)\b|^code$/;
const PASSWORD = /passw(or)?d|passcode|passphrase|\b(pass|pwd|pw)\b/;
const SECRET =
  /secret|token|api ?key|\b(pin|key|cvv|cvc|csc|ssn|iban|answer|recovery|cc number|card ?(number|no)?)\b/;

export interface FieldTraits {
  type: string;
  maxLength: number;
  /** Its name, id, `autocomplete`, label and placeholder. */
  names: string[];
}

/** It errs towards a secret. The user can mark any other value as one before the rule is saved. */
export function kindOfField({ type, maxLength, names }: FieldTraits): FieldKind {
  const words = names.map((name) =>
    name
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim(),
  );
  const says = (pattern: RegExp): boolean => words.some((one) => pattern.test(one));
  if (says(/\b(cvv|cvc|csc)\b/)) return 'secret';
  if (says(CODE) || maxLength === 1) return 'code';
  if (says(PASSWORD)) return 'password';
  if (says(SECRET)) return 'secret';
  return type === 'password' ? 'password' : 'text';
}

import { clientIdentity } from '@/net/trust';
import { Secret, TOTP } from 'otpauth';
import type { Credential } from '@/domain/credential';
import { Refusal } from '@/domain/errors';
import type { Redactor } from '../redactor';
import type { Grant } from '../session';

export type OfKind<Kind extends Credential['kind']> = Extract<Credential, { kind: Kind }>;

const ONLY_A_REFERENCE = /^\{\{\s*(login|password|totp)\s*\}\}$/;

function basicToken({ login, password }: OfKind<'basic'>): string {
  return Buffer.from(`${login}:${password}`).toString('base64');
}

function secretsOf(credential: Credential): string[] {
  switch (credential.kind) {
    case 'loginPassword':
      return [credential.password];
    case 'basic':
      return [credential.password, basicToken(credential)];
    case 'headers':
      // A page may repeat the token without its scheme, or one cookie of several.
      return credential.headers.flatMap(({ value }) => [
        value,
        ...value.split(/[\s;=]+/).filter(({ length }) => length >= 8),
      ]);
    case 'totp':
      return [credential.totpSecret];
    case 'script':
      return credential.steps.flatMap((step) =>
        step.action === 'fill' && !ONLY_A_REFERENCE.test(step.value) ? [step.value] : [],
      );
    case 'email':
      return [credential.email];
    case 'phone':
      return [credential.phoneNumber];
    case 'address':
      return [credential.addressLine];
    case 'creditCard':
      return [credential.number, credential.number.replace(/\D/g, '')];
    case 'custom':
      return credential.fields.map(({ value }) => value);
    case 'certificate':
      return [];
  }
}

export function hideCredentials(credentials: readonly Credential[], redactor: Redactor): void {
  for (const secret of credentials.flatMap(secretsOf)) redactor.keep(secret.trim());
  for (const { name } of credentials.flatMap((one) => (one.kind === 'headers' ? one.headers : []))) {
    redactor.hideHeader(name.trim().toLowerCase());
  }
}

/** The code of this moment (RFC 6238: SHA-1, six digits, 30 seconds). */
export function oneTimeCode(credentials: readonly Credential[], redactor: Redactor): string {
  const credential = credentials.find((one) => one.kind === 'totp');
  if (!credential)
    throw new Refusal('The login asks for a one-time code, and the scan has no TOTP credential.');
  try {
    const code = new TOTP({
      secret: Secret.fromBase32(credential.totpSecret.replace(/[\s-]/g, '')),
    }).generate();
    redactor.keep(code);
    return code;
  } catch {
    throw new Refusal(`The secret of "${credential.label}" is not Base32.`);
  }
}

/** Those that go with every request, and need no login page. */
export function isStanding({ kind }: Credential): boolean {
  return kind === 'basic' || kind === 'headers' || kind === 'certificate';
}

function contextOf({ certificate, privateKey, label }: OfKind<'certificate'>): Grant['secureContext'] {
  try {
    return clientIdentity(certificate, privateKey);
  } catch {
    throw new Refusal(`"${label}" is not a PEM certificate with its own, unencrypted key.`);
  }
}

export function grantOf(credentials: readonly Credential[]): Grant {
  const grant: Grant = { headers: {} };
  for (const credential of credentials) {
    if (credential.kind === 'basic') grant.headers.authorization = `Basic ${basicToken(credential)}`;
    if (credential.kind === 'certificate') grant.secureContext = contextOf(credential);
    for (const { name, value } of credential.kind === 'headers' ? credential.headers : []) {
      grant.headers[name.trim().toLowerCase()] = value.trim();
    }
  }
  return grant;
}

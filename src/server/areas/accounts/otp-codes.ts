import { Secret, TOTP } from 'otpauth';
import { Refusal } from '@/domain/errors';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import { decryptSecret, encryptSecret, forServerSecrets } from '../../secrets';
import { hashSecret } from './credentials';
import { advanceStep, replaceRecoveryCodes, takeRecoveryCode } from './otp-store';
import type { Account } from './tables';
import { resetThrottle, throttle } from './throttle';

const CODE_RATE = { count: 5, minutes: 15 };
const RECOVERY_CODES = 10;
/** Enough that a fast hash can store them. */
const RECOVERY_CODE_BYTES = 10;
const APP_CODE = /^\d{6}$/;

export const WRONG_CODE = 'The code is wrong, or was already used. Try the next one.';

export interface OtpSetup {
  /** In Base32. */
  secret: string;
  uri: string;
}

const canonical = (typed: string): string => typed.replace(/[\s-]/g, '').toUpperCase();

export async function newOtpSecret(
  context: Context,
  email: string,
): Promise<OtpSetup & { encrypted: string }> {
  const secret = new Secret({ size: 20 });
  const label = `${email} (${new URL(context.platform.publicUrl).hostname.replaceAll(':', '.')})`;
  return {
    secret: secret.base32,
    uri: new TOTP({ issuer: 'Glacis', label, secret }).toString(),
    encrypted: await encryptSecret(forServerSecrets(context), secret.base32),
  };
}

function readSecret(context: Context, encrypted: string): Secret {
  try {
    return Secret.fromBase32(decryptSecret(forServerSecrets(context), encrypted));
  } catch {
    throw new Refusal(
      "This server's secret key was replaced, so your app's codes cannot be checked. Use a recovery code.",
    );
  }
}

/** The time step to which a code belongs (RFC 6238), allowing one step of drift either way. */
export function stepOf(context: Context, encryptedSecret: string, typed: string): number | undefined {
  const token = canonical(typed);
  if (!APP_CODE.test(token)) return undefined;
  const timestamp = Date.now();
  const drift = TOTP.validate({ token, secret: readSecret(context, encryptedSecret), timestamp, window: 1 });
  return drift === null ? undefined : TOTP.counter({ timestamp }) + drift;
}

/** Replaces any earlier ones. Only their hashes are kept. */
export async function issueRecoveryCodes(context: Context, userId: number): Promise<string[]> {
  const codes = Array.from(
    { length: RECOVERY_CODES },
    () => new Secret({ size: RECOVERY_CODE_BYTES }).base32,
  );
  await replaceRecoveryCodes(context, userId, codes.map(hashSecret));
  return codes.map((code) => code.toLowerCase().replace(/.{4}(?!$)/g, '$&-'));
}

function spendRecoveryCode(outer: Context, userId: number, typed: string): Promise<boolean> {
  return transact(outer, async (context) => {
    const taken = await takeRecoveryCode(context, userId, hashSecret(canonical(typed)));
    if (taken) await audit(context, 'otp.use-recovery-code');
    return taken;
  });
}

/** Uses up a code from the app, or a recovery code. It is throttled, so call it outside a transaction. */
export async function spendCode(
  context: Context,
  { id, otpSecret }: Account,
  typed: string,
): Promise<boolean> {
  await throttle(context, `otp ${id}`, CODE_RATE);
  const step = otpSecret ? stepOf(context, otpSecret, typed) : undefined;
  const accepted = step ? await advanceStep(context, id, step) : await spendRecoveryCode(context, id, typed);
  if (accepted) await resetThrottle(context, `otp ${id}`);
  return accepted;
}

// Who may announce a build: the holder of the token, or Appcircle, with a secret that goes with the token.
import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from '@/domain/errors';
import { SIGNATURE_HEADER, signatureOf } from '@/integrations/distribution/appcircle';
import { systemAccess } from '../../access';
import { contextFor, type Context, type Platform } from '../../context';
import { signText } from '../../secrets';
import { hashSecret, isSameSecret } from '../accounts/credentials';
import { findDistribution } from './store';
import type { Distribution } from './tables';

export interface Sender {
  /** As Glacis itself, in the integration's organisation. */
  context: Context;
  distribution: Distribution;
  isAppcircle: boolean;
}

/** A signature cannot be checked against a hash, so this one is derived from the server's key, and is stored nowhere. */
export function signingSecretOf(context: Context, { id, settings }: Distribution): string {
  return signText(context, `distribution ${id} ${settings.tokenHash}`);
}

/** Only with a `body` is a signature accepted. An unknown id gets the answer that a wrong token does. */
export async function admitSender(
  platform: Platform,
  id: number,
  headers: IncomingHttpHeaders,
  body?: Uint8Array,
): Promise<Sender> {
  const distribution = await findDistribution(platform.db, id);
  if (distribution) {
    const context = contextFor(platform, systemAccess(distribution.organisationId));
    const [, token] = /^Bearer (\S+)$/i.exec(headers.authorization ?? '') ?? [];
    if (token && isSameSecret(hashSecret(token), distribution.settings.tokenHash))
      return { context, distribution, isAppcircle: false };
    const signature = String(headers[SIGNATURE_HEADER]).toLowerCase();
    if (body && isSameSecret(signature, signatureOf(body, signingSecretOf(context, distribution))))
      return { context, distribution, isAppcircle: true };
  }
  throw new Refusal(
    'The token or the signature is not that of this integration. Send "Authorization: Bearer" and its token.',
    'UNAUTHENTICATED',
  );
}

import { constants, X509Certificate } from 'node:crypto';
import { createSecureContext, rootCertificates, type SecureVersion } from 'node:tls';
import { dial, startTls, type Endpoint } from './dial';
import { NetworkFailure } from './failures';
import type { ScopeGuard } from './scope-guard';
import { chainOf, coversHost, distrustOf, type Handshake } from './tls-inspection';
import { createTrust } from './trust';

export interface Offer {
  minVersion?: SecureVersion;
  maxVersion?: SecureVersion;
  /** In OpenSSL's syntax. */
  ciphers?: string;
}

/** A server declines with an alert, with another version, or by hanging up. */
const DECLINED = /^(?:ERR_SSL_|EPROTO$|ECONNRESET$)/;

/** One handshake with the given versions and ciphers. Gives nothing if the server declines them. */
export async function offerTls(
  endpoint: Endpoint,
  address: string,
  guard: ScopeGuard,
  { minVersion = 'TLSv1', maxVersion, ciphers = 'ALL' }: Offer = {},
): Promise<(Handshake & { version: string; cipher: string }) | undefined> {
  const { ca } = guard.rules;
  const secureContext = createSecureContext({
    ...{ minVersion, maxVersion, ciphers: `${ciphers}:@SECLEVEL=0` },
    ...(ca && { ca: [...rootCertificates, ca] }),
    secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT,
  });
  await guard.takeTurn();
  const options = { secureContext, rejectUnauthorized: false, checkServerIdentity: () => undefined };
  const socket = await startTls(endpoint, await dial(endpoint, address), options).catch((error: unknown) => {
    if (!(error instanceof NetworkFailure && DECLINED.test(error.errno ?? ''))) throw error;
  });
  if (!socket) return undefined;
  try {
    const peer = socket.getPeerCertificate(true);
    if (!peer.raw) throw new NetworkFailure(`${endpoint.host} showed no certificate.`);
    return {
      address,
      version: socket.getProtocol() ?? '',
      cipher: socket.getCipher().standardName,
      der: peer.raw,
      matchesHost: coversHost(new X509Certificate(peer.raw), endpoint.host),
      distrust: distrustOf(socket, chainOf(peer), createTrust(ca, true)),
    };
  } finally {
    socket.destroy();
  }
}

import { X509Certificate } from 'node:crypto';
import { isIP, type Socket } from 'node:net';
import type { DetailedPeerCertificate, TLSSocket } from 'node:tls';
import { messageOf } from '@/domain/errors';
import { dial, startTls, type Endpoint } from './dial';
import { NetworkFailure, NO_NETWORK } from './failures';
import type { ScopeGuard } from './scope-guard';
import type { Trust } from './trust';

const MAX_ADDRESSES = 16;
const UNKNOWN_ISSUER = 'its issuer is unknown, or the server omits an intermediate certificate';
const DISTRUST: Record<string, string | undefined> = {
  DEPTH_ZERO_SELF_SIGNED_CERT: 'it is self-signed',
  SELF_SIGNED_CERT_IN_CHAIN: 'its chain ends in an unknown authority',
  UNABLE_TO_VERIFY_LEAF_SIGNATURE: UNKNOWN_ISSUER,
  UNABLE_TO_GET_ISSUER_CERT_LOCALLY: UNKNOWN_ISSUER,
};

export interface Handshake {
  address: string;
  /** The server's own certificate. */
  der: Uint8Array;
  matchesHost: boolean;
  distrust?: string;
}

export function chainOf(peer: DetailedPeerCertificate): X509Certificate[] {
  const links = new Set([peer]);
  for (const link of links) if (link.issuerCertificate) links.add(link.issuerCertificate);
  return [...links].map((link) => new X509Certificate(link.raw));
}

export function distrustOf(socket: TLSSocket, chain: X509Certificate[], trust: Trust): string | undefined {
  if (socket.authorized) return undefined;
  const code = String(socket.authorizationError);
  if (code !== 'CERT_HAS_EXPIRED' && code !== 'CERT_NOT_YET_VALID') {
    return DISTRUST[code] ?? `its chain is not valid (${code})`;
  }
  // OpenSSL reports only the last fault, and looks at dates last, so they can hide a fault of trust.
  const now = Date.now();
  for (const [index, link] of chain.entries()) {
    if (index > 0 && (Date.parse(link.validTo) < now || Date.parse(link.validFrom) > now)) {
      return 'a certificate of its issuer is out of date';
    }
    if (trust.isAuthority(link)) return undefined;
    const issuer = chain[index + 1];
    if (!issuer || !link.verify(issuer.publicKey)) break;
  }
  return 'its chain leads to no trusted authority';
}

export function coversHost(certificate: X509Certificate, host: string): boolean {
  // Browsers ignore the common name, and wildcards that are only part of a label.
  const match = isIP(host)
    ? certificate.checkIP(host)
    : certificate.checkHost(host, { subject: 'never', partialWildcards: false });
  return match !== undefined;
}

function sentBy(socket: TLSSocket): X509Certificate[] {
  const sent = [];
  for (let link = socket.getPeerX509Certificate(); link; link = link.issuerCertificate) sent.push(link);
  return sent;
}

/** Completes a handshake on an open connection, and closes it. `sent` is the chain as the server gave it. */
export async function readChain(
  endpoint: Endpoint,
  open: Socket,
  trust: Trust,
): Promise<{ own: X509Certificate; sent: X509Certificate[]; distrust?: string }> {
  const socket = await startTls(endpoint, open, {
    secureContext: trust.context,
    rejectUnauthorized: false,
    checkServerIdentity: () => undefined,
  });
  try {
    const peer = socket.getPeerCertificate(true);
    const distrust = distrustOf(socket, chainOf(peer), trust);
    // This comes last, since Node empties the socket's chain as it hands it over.
    return { own: new X509Certificate(peer.raw), sent: sentBy(socket), distrust };
  } finally {
    socket.destroy();
  }
}

async function shakeHands(endpoint: Endpoint, address: string, trust: Trust): Promise<Handshake> {
  const { own, distrust } = await readChain(endpoint, await dial(endpoint, address), trust);
  return { address, der: own.raw, matchesHost: coversHost(own, endpoint.host), distrust };
}

/** Dials each permitted address of a host with its name as SNI. `gaps` says which could not be examined. */
export async function inspectTls(
  endpoint: Endpoint,
  guard: ScopeGuard,
  trust: Trust,
): Promise<{ handshakes: Handshake[]; gaps: string[] }> {
  const addresses = await guard.addressesOf(endpoint.host);
  const gaps =
    addresses.length > MAX_ADDRESSES ? [`Only ${MAX_ADDRESSES} addresses of a name are dialled.`] : [];
  const attempts = addresses.slice(0, MAX_ADDRESSES).map(async (address) => {
    await guard.takeTurn();
    return shakeHands(endpoint, address, trust).catch((error: unknown) => {
      const noNetwork = error instanceof NetworkFailure && NO_NETWORK.includes(error.errno ?? '');
      if (!noNetwork) gaps.push(`At ${address}: ${messageOf(error)}`);
      return [];
    });
  });
  return { handshakes: (await Promise.all(attempts)).flat(), gaps };
}

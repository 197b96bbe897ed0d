import { X509Certificate } from 'node:crypto';
import type { TlsChain } from '@/facts/tls';
import { suiteName } from '@/formats/tls/cipher-suites';
import { TLS10, TLS12, TLS13, SSL3 } from '@/formats/tls/wire';
import { readChain } from '@/net/tls-inspection';
import { hasIssued, type Trust } from '@/net/trust';
import { describeCertificate } from '../../certificate';
import { NoTls, type Connector, type TlsPort } from './connection';
import { offersOf } from './listing';

const MAX_SENT = 10;

export interface Presented {
  /** As the server gave them; none if it has only anonymous suites. */
  sent: X509Certificate[];
  distrust?: string;
}

const isAnonymous = (suite: number): boolean => suiteName(suite).includes('_anon_');
const isRoot = (certificate: X509Certificate): boolean => certificate.subject === certificate.issuer;

/** The issuers above a certificate, in whatever order they were sent. As clients do, it stops at the first trusted one. */
function climb(
  own: X509Certificate,
  sent: X509Certificate[],
  trust: Trust,
): { issuers: X509Certificate[]; anchor: TlsChain['anchor'] } {
  const unused = new Set(sent.slice(1, MAX_SENT));
  const issuers = [];
  for (let top = own; ;) {
    const trusted = trust.issuerOf(top);
    if (trusted)
      return { issuers: [...issuers, trusted.authority], anchor: trusted.isPublic ? 'public' : 'given' };
    if (isRoot(top)) return { issuers, anchor: 'unknown' };
    const next = [...unused].find((one) => hasIssued(one, top));
    if (!next) return { issuers, anchor: 'missing' };
    unused.delete(next);
    issuers.push((top = next));
  }
}

export function describeChain(
  own: X509Certificate,
  sent: X509Certificate[],
  trust: Trust,
): Omit<TlsChain, 'address' | 'port'> {
  const { issuers, anchor } = climb(own, sent, trust);
  return {
    own: describeCertificate(own.raw),
    intermediates: issuers
      .filter((issuer) => !isRoot(issuer))
      .map(({ raw }) => ({
        certificate: describeCertificate(raw),
        sent: sent.some((one) => one.raw.equals(raw)),
      })),
    anchor,
    issuerUrl: /^CA Issuers - URI:(.+)/m.exec(own.infoAccess ?? '')?.[1],
  };
}

/** Without a finished handshake, OpenSSL has judged nothing. */
function distrustOf([own, ...rest]: X509Certificate[], trust: Trust): string | undefined {
  if (!own) return undefined;
  const { issuers, anchor } = climb(own, [own, ...rest], trust);
  if (anchor === 'unknown' || anchor === 'missing') return 'its chain leads to no trusted authority';
  if (issuers.some((issuer) => !issuer.ca && !isRoot(issuer))) return 'its issuer is not an authority';
  const lapsed = issuers.some(({ validTo }) => Date.parse(validTo) < Date.now());
  return lapsed ? 'a certificate of its issuer is out of date' : undefined;
}

/** Up to TLS 1.2 the certificates come in the clear, even from a server that Node can agree on nothing with. */
async function overhear(connector: Connector, trust: Trust, failure: unknown): Promise<Presented> {
  let spokeTls = false;
  let anonymous = false;
  for (const version of [TLS12, TLS10, SSL3, TLS13]) {
    const offers = offersOf(version);
    // Offered together, an anonymous suite could win and hide the certificate.
    const withKey = offers.map((suites) => suites.filter((suite) => !isAnonymous(suite)));
    for (const suites of [...withKey, offers.flat().filter(isAnonymous)].filter(({ length }) => length > 0)) {
      const flight = await connector.offer(
        { version, suites },
        ({ certificates }) => certificates.length > 0,
      );
      const sent = flight.certificates.map((der) => new X509Certificate(der));
      if (sent.length > 0) return { sent, distrust: distrustOf(sent, trust) };
      spokeTls ||= flight.hello !== undefined || flight.alert !== undefined;
      anonymous ||= flight.hello !== undefined && isAnonymous(flight.hello.suite);
    }
  }
  if (anonymous) return { sent: [] };
  throw spokeTls ? failure : new NoTls('it hung up on every hello', { cause: failure });
}

export async function readPresented(target: TlsPort, connector: Connector, trust: Trust): Promise<Presented> {
  const socket = await connector.open();
  const timer = setTimeout(
    () => socket.destroy(new DOMException('Timed out', 'TimeoutError')),
    connector.replyMs,
  );
  try {
    return await readChain(target, socket, trust);
  } catch (error) {
    return await overhear(connector, trust, error);
  } finally {
    clearTimeout(timer);
  }
}

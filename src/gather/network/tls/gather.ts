import { isIP } from 'node:net';
import { messageOf } from '@/domain/errors';
import type { Certificate } from '@/domain/evidence';
import type { Mention } from '@/domain/observation';
import { canonicalOrigin, portAreas } from '@/domain/place';
import { answer, Incomplete, unanswered, type Answerer } from '@/facts/query';
import type { Subject } from '@/facts/subject';
import { tlsChain, tlsListing, type SeenCertificate } from '@/facts/tls';
import { webCertificates } from '@/facts/web';
import { describeEndpoint } from '@/net/dial';
import type { ScopeGuard } from '@/net/scope-guard';
import { coversHost } from '@/net/tls-inspection';
import { createTrust, type Trust } from '@/net/trust';
import { describeChain, readPresented, type Presented } from './chain';
import { createConnector, NoTls, type TlsLimits, type TlsPort } from './connection';
import { listVersions } from './listing';

const LIMITS: TlsLimits = { replyMs: 5000, listingMs: 90_000 };
const MAX_MENTIONS = 500;
/** A port known to speak one of these cannot be said to have no TLS just because it hangs up. */
const ALWAYS_TLS = /^(tls|ssl|(http|smtp|imap|pop3|ftp|ldap)s)$/;

export interface GatheredTls {
  subjects: Subject[];
  /** The server's own first. */
  certificates: Certificate[];
  mentions: Mention[];
}

const trusts = new WeakMap<ScopeGuard, Trust>();

function trustOf(guard: ScopeGuard): Trust {
  const trust = trusts.get(guard) ?? createTrust(guard.rules.ca, true);
  trusts.set(guard, trust);
  return trust;
}

const NO_CERTIFICATE = [answer(webCertificates, () => []), answer(tlsChain, () => null)];

/** Stands for ports that are closed or have no TLS, so that switching TLS off verifies its findings. */
export function noTlsSubject(ports: number[]): Subject {
  return { areas: portAreas(ports), answerers: [...NO_CERTIFICATE, answer(tlsListing, () => null)] };
}

const sentence = (text: string): string => text.replace(/\.?$/, '.');

function describe(
  target: TlsPort,
  { sent, distrust }: Presented,
  guard: ScopeGuard,
): Omit<GatheredTls, 'subjects'> & { answerers: Answerer[] } {
  const [own] = sent;
  if (!own) return { answerers: NO_CERTIFICATE, certificates: [], mentions: [] };
  const { host, address, port, protocol } = target;
  const chain = { address, port, ...describeChain(own, sent, trustOf(guard)) };
  const seen: SeenCertificate = {
    origin: canonicalOrigin(`https://${describeEndpoint(target)}`),
    port: /^https?$/.test(protocol) ? undefined : port,
    nameless: isIP(host) !== 0,
    address,
    certificate: chain.own,
    observedAt: new Date().toISOString(),
    matchesHost: coversHost(own, host),
    distrust,
  };
  const names = new Set(chain.own.names.map((name) => name.toLowerCase().replace(/^\*\./, '')));
  return {
    answerers: [answer(webCertificates, () => [seen]), answer(tlsChain, () => chain)],
    certificates: [chain.own, ...chain.intermediates.flatMap((one) => (one.sent ? one.certificate : []))],
    mentions: [...names]
      .filter((name) => /^[\w-]+(\.[\w-]+)*\.[a-z][\w-]*$/.test(name) && !guard.declares(name))
      .slice(0, MAX_MENTIONS)
      .map((name) => ({ host: name, via: 'certificate', where: describeEndpoint(target) })),
  };
}

/** Reads one address's certificates, and with `detail` lists its versions and suites. Undefined if it has no TLS. */
export async function gatherTls(
  target: TlsPort & { detail: boolean },
  guard: ScopeGuard,
  limits: TlsLimits = LIMITS,
): Promise<GatheredTls | undefined> {
  const { address, port } = target;
  const where = describeEndpoint({ host: address, port });
  const areas = portAreas([port]);
  const connector = createConnector(target, guard, limits);
  let described;
  try {
    described = describe(target, await readPresented(target, connector, trustOf(guard)), guard);
  } catch (error) {
    if (error instanceof NoTls && !(error.cause && ALWAYS_TLS.test(target.protocol))) return undefined;
    const reason = sentence(`TLS at ${where} was not read: ${messageOf(error)}`);
    const answerers = unanswered([webCertificates, tlsChain, tlsListing], reason);
    return { subjects: [{ areas, answerers }], certificates: [], mentions: [] };
  }
  const { answerers, ...observed } = described;
  let listed = unanswered([tlsListing], 'Only a Full Scan lists TLS versions and cipher suites.');
  if (target.detail) {
    const { versions, gap } = await listVersions(connector, limits.listingMs);
    const listing = { address, port, versions };
    const reason = gap && sentence(`TLS at ${where} was listed only in part: ${gap}`);
    listed = [
      answer(tlsListing, () => (reason ? new Incomplete({ ...listing, partial: true }, reason) : listing)),
    ];
  }
  return { subjects: [{ areas, answerers: [...answerers, ...listed] }], ...observed };
}

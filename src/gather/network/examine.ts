// Everything that is asked of one open port.
import { messageOf } from '@/domain/errors';
import type { Fingerprint, Mention, Service } from '@/domain/observation';
import { portAreas } from '@/domain/place';
import { answer, type Answerer } from '@/facts/query';
import {
  accessWithoutLogin,
  cleartextLoginOffer,
  namedPort,
  openPort,
  sshOffer,
  type OpenPort,
} from '@/facts/services';
import type { Subject } from '@/facts/subject';
import { buildDocument } from '@/facts/web-document';
import type { Peer } from '@/net/conversation';
import { describeEndpoint } from '@/net/dial';
import { nonPublicKind } from '@/net/ranges';
import { startsInClear } from '@/net/tls-upgrade';
import { fingerprintsOf } from '../web/fingerprints';
import { parseHtml } from '../web/html';
import { probeLogin, protocolOf } from './logins/all';
import { probeCleartextLogin } from './logins/cleartext';
import { identify, UNKNOWN, type Depth, type Identity } from './naming/identify';
import { PRINTER_PORTS } from './ports';
import { readSshOffer } from './ssh';
import { gatherTls, noTlsSubject } from './tls/gather';

const NAMED_FOR_TLS = ['http', 'smtp', 'imap', 'pop3', 'ftp', 'ldap'];
/** Up to any time or nonce, which would make each scan look like a change. */
const GREETING = /^(SSH-|220|\* OK|\+OK).*?(?=<|\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun),|$)/;

export interface Examined {
  service: Service;
  /** Whether its protocol was recognised. */
  named: boolean;
  /** Whether TLS starts with the first byte. */
  tls: boolean;
  subjects: Subject[];
  fingerprints: Fingerprint[];
  mentions: Mention[];
  /** Why the look at the port is partial. */
  limit?: string;
}

const asError = (error: unknown): Error => new Error(messageOf(error));

function factOf<Value>(result: Value | Error | undefined, at: OpenPort): (Value & { at: OpenPort }) | null {
  if (result instanceof Error) throw result;
  return result ? { ...result, at } : null;
}

/** Stands for ports on which nothing listens, so that closing a port verifies its findings. */
export function closedSubjects(ports: number[]): Subject[] {
  const facts = [openPort, namedPort, sshOffer, accessWithoutLogin, cleartextLoginOffer];
  const answerers = facts.map(({ factName }): Answerer => ({ name: factName, reply: async () => null }));
  return [{ areas: portAreas(ports), answerers }, noTlsSubject(ports)];
}

function fingerprintsIn({ page, product, version, banner, build }: Identity, peer: Peer): Fingerprint[] {
  const url = `http://${describeEndpoint(peer)}/`;
  const generators = page ? buildDocument(url, parseHtml(page.body).elements).generators : [];
  const ofPage = fingerprintsOf(page?.headers ?? [], generators);
  // The words around a version tell whether it is a distribution's build.
  const said = build ?? (version && GREETING.exec(banner ?? '')?.[0].trim());
  const detail = said ? `Banner: ${said}` : ofPage.find(({ name }) => name === product)?.detail;
  const own: Fingerprint[] = product
    ? [{ name: product, type: 'server', ...(version && { version }), ...(detail && { detail }) }]
    : [];
  return [...own, ...ofPage.filter(({ name }) => name !== product)].map((one) => ({
    ...one,
    port: peer.port,
  }));
}

async function nameOf(peer: Peer, depth: Depth): Promise<Identity & { limit?: string }> {
  const where = describeEndpoint({ host: peer.address, port: peer.port });
  const unnamed = (limit: string): Identity & { limit: string } => ({ protocol: UNKNOWN, tls: false, limit });
  if (PRINTER_PORTS.includes(peer.port))
    return unnamed(`${where} was sent nothing, since it may be a printer.`);
  try {
    const identity = await identify(peer, depth);
    const unknown = identity.protocol === UNKNOWN ? `The service at ${where} was not recognised.` : undefined;
    return { ...identity, limit: identity.cut ?? unknown };
  } catch (error) {
    return unnamed(`The service at ${where} was not named. ${messageOf(error)}`);
  }
}

export async function examinePort(plain: Peer, depth: Depth, tlsDetail: boolean): Promise<Examined> {
  const { host, address, port, guard } = plain;
  const identity = await nameOf(plain, depth);
  const { protocol, tls, banner, limit } = identity;
  const peer = { ...plain, tls };
  // A question that was not put must not read as one that was answered with no.
  const unasked = new Error(`${describeEndpoint(plain)} got only ordinary requests.`);
  const ask = <Value>(allowed: boolean, question: () => Promise<Value>): Promise<Value | Error> | Error =>
    allowed ? question().catch(asError) : unasked;
  const ssh = protocol === 'ssh' ? await ask(depth !== 'web', () => readSshOffer(peer)) : undefined;
  const login = await ask(depth === 'logins', () => probeLogin(peer, identity));
  const cleartext = await ask(depth === 'logins', () => probeCleartextLogin(peer, protocol));
  const told = login instanceof Error ? undefined : login;
  const software = { product: told?.product ?? identity.product, version: told?.version ?? identity.version };
  const at = { address, port, isPublic: !nonPublicKind(address), protocol, tls, banner, ...software };

  const secureName = NAMED_FOR_TLS.includes(protocol) ? `${protocol}s` : undefined;
  const tlsTarget = {
    host,
    address,
    port,
    protocol: tls ? (secureName ?? 'tls') : protocol,
    detail: tlsDetail,
  };
  const secured = tls || startsInClear(protocol) ? await gatherTls(tlsTarget, guard) : undefined;

  const ofNamed = [
    answer(namedPort, () => at),
    answer(sshOffer, () => factOf(ssh, at)),
    answer(cleartextLoginOffer, () => factOf(cleartext, at)),
    answer(accessWithoutLogin, (service) =>
      protocolOf(service) === protocol && (told?.service ?? service) === service ? factOf(login, at) : null,
    ),
  ];
  // A port that was not understood answers for no service, so it verifies the fix of none.
  const isNamed = protocol !== UNKNOWN;
  const answerers = [answer(openPort, () => at), ...(isNamed ? ofNamed : [])];
  return {
    service: {
      host,
      address,
      port,
      protocol: tls && (secureName || !isNamed) ? tlsTarget.protocol : protocol,
      ...software,
      ...(depth !== 'logins' &&
        protocol !== 'http' &&
        isNamed &&
        !software.version && { versionUnasked: true }),
      ...(secured?.certificates.length && { certificates: secured.certificates }),
    },
    named: isNamed,
    tls,
    subjects: [
      { areas: portAreas([port]), answerers },
      ...(secured?.subjects ?? (isNamed ? [noTlsSubject([port])] : [])),
    ],
    fingerprints: fingerprintsIn({ ...identity, ...software, build: told?.build ?? identity.build }, peer),
    mentions: secured?.mentions ?? [],
    limit,
  };
}

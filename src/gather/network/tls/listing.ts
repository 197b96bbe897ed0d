import { messageOf } from '@/domain/errors';
import type { TlsVersion, TlsVersionName } from '@/facts/tls';
import { EARLIER_SUITES, suiteName, TLS13_SUITES } from '@/formats/tls/cipher-suites';
import { hasFiniteFieldGroup, type ServerFlight } from '@/formats/tls/server-flight';
import { EXTENSION, SMALL_CURVES, SSL3, TLS10, TLS11, TLS12, TLS13 } from '@/formats/tls/wire';
import { NoTls, type Connector } from './connection';

const VERSIONS = new Map<number, TlsVersionName>([
  [SSL3, 'SSL 3.0'],
  [TLS10, 'TLS 1.0'],
  [TLS11, 'TLS 1.1'],
  [TLS12, 'TLS 1.2'],
  [TLS13, 'TLS 1.3'],
]);
/** Old servers read only so many suites of a hello. */
const SUITES_PER_HELLO = 63;
const PROTOCOL_VERSION_ALERT = 70;

/** The suites that a version can have, as the lists to offer. Those with SHA-2 or AEAD came with TLS 1.2. */
export function offersOf(version: number): number[][] {
  if (version === TLS13) return [TLS13_SUITES];
  const suites = EARLIER_SUITES.filter((code) => version === TLS12 || /_(SHA|MD5)$/.test(suiteName(code)));
  return Array.from({ length: Math.ceil(suites.length / SUITES_PER_HELLO) }, (_, index) =>
    suites.slice(index * SUITES_PER_HELLO, (index + 1) * SUITES_PER_HELLO),
  );
}

const hasHello = ({ hello }: ServerFlight): boolean => hello !== undefined;
const hasSuiteAndGroup = ({ hello, groupBits }: ServerFlight): boolean =>
  hello !== undefined && (!hasFiniteFieldGroup(hello.suite) || groupBits !== undefined);

/** Offers all suites, strikes out the one that the server picks, and goes on until it refuses the rest. */
async function* acceptedBy(
  offer: Connector['offer'],
  version: number,
): AsyncGenerator<Required<Pick<ServerFlight, 'hello'>> & ServerFlight> {
  for (let suites of offersOf(version)) {
    while (suites.length > 0) {
      const { hello, ...flight } = await offer({ version, suites }, hasSuiteAndGroup);
      if (hello ? hello.version !== version : flight.alert === PROTOCOL_VERSION_ALERT) return;
      if (!hello) break;
      if (!suites.includes(hello.suite)) throw new Error('it chose a cipher suite that was not offered');
      yield { hello, ...flight };
      suites = suites.filter((suite) => suite !== hello.suite);
    }
  }
}

/** Lists each version on one connection at a time. `gap` says why the list may be short. */
export async function listVersions(
  connector: Connector,
  listingMs: number,
): Promise<{ versions: TlsVersion[]; gap?: string }> {
  const deadline = performance.now() + listingMs;
  const gaps: string[] = [];
  let hungUp = false;
  let accepted: { version: number; suites: number[] } | undefined;

  const offer: Connector['offer'] = async (hello, enough) => {
    if (performance.now() > deadline) throw new Error(`listing took over ${listingMs / 1000} seconds`);
    const flight = await connector.offer(hello, enough).catch((error: unknown): ServerFlight => {
      // Some servers word their refusal of a hello in the protocol that they would have carried.
      if (error instanceof NoTls) return { certificates: [], finished: true };
      throw error;
    });
    hungUp ||= !flight.hello && flight.alert === undefined;
    return flight;
  };

  async function list(version: number, name: TlsVersionName): Promise<TlsVersion[]> {
    let found: TlsVersion | undefined;
    const onCurves: number[] = [];
    try {
      for await (const { hello, groupBits } of acceptedBy(offer, version)) {
        accepted = { version, suites: [hello.suite] };
        found ??= {
          name,
          suites: [],
          compression: hello.compressed,
          secureRenegotiation: hello.extensions.includes(EXTENSION.renegotiation),
          extendedMasterSecret: false,
        };
        found.extendedMasterSecret ||= hello.extensions.includes(EXTENSION.extendedMasterSecret);
        const suite = suiteName(hello.suite);
        found.suites.push({ name: suite, ...(hasFiniteFieldGroup(hello.suite) && { groupBits }) });
        if (suite.startsWith('TLS_ECDHE_')) onCurves.push(hello.suite);
      }
      if (found && onCurves.length > 0) {
        const small = { version, suites: onCurves, curves: [...SMALL_CURVES.keys()] };
        found.smallCurveBits = (await offer(small, () => false)).groupBits;
      }
    } catch (error) {
      gaps.push(messageOf(error));
    }
    return found ? [found] : [];
  }

  const versions = (await Promise.all([...VERSIONS].map(([version, name]) => list(version, name)))).flat();
  // A firewall that has had enough hangs up just as a server does that refuses a suite.
  const stillAnswers = (): Promise<boolean> | boolean =>
    accepted !== undefined && connector.offer(accepted, hasHello).then(hasHello, () => false);
  if (versions.length === 0) gaps.push('it refused every version and cipher suite');
  else if (hungUp && !(await stillAnswers())) gaps.push('it stopped answering');
  return { versions, gap: gaps[0] };
}

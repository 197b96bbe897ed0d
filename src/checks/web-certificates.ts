import type { SeenCertificate } from '@/facts/tls';
import type { Verdict } from './check';
import { NO_TLS } from './tls-hits';

export function day(isoTime: string): string {
  return isoTime.slice(0, 10);
}

export function hasExpired({ certificate, observedAt }: SeenCertificate): boolean {
  return Date.parse(certificate.validTo) < Date.parse(observedAt);
}

/**
 * The judge of a check that looks at each address's certificate. Addresses are named in the message but
 * are no part of the place, since load balancers change them.
 */
export function onCertificates(
  problemOf: (served: SeenCertificate) => string | undefined,
): (facts: { served: SeenCertificate[] }) => Verdict {
  return ({ served }) => {
    if (served.length === 0) return NO_TLS;
    const faulty = served.filter(problemOf);
    const [first] = faulty;
    if (!first) return [];
    const addresses = faulty.map(({ address }) => address).join(', ');
    return faulty.map(({ origin, port, certificate }) => ({
      place: port ? { kind: 'port', port, transport: 'tcp' } : { kind: 'origin', origin },
      message: `The certificate served at ${addresses} ${problemOf(first)}.`,
      evidence: [{ kind: 'certificate', certificate }],
    }));
  };
}

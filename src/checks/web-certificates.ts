import type { ServedCertificate } from '@/facts/web';
import type { Verdict } from './check';
import { NOT_HTTPS } from './web-pages';

export function day(isoTime: string): string {
  return isoTime.slice(0, 10);
}

export function hasExpired({ certificate, observedAt }: ServedCertificate): boolean {
  return Date.parse(certificate.validTo) < Date.parse(observedAt);
}

/**
 * The judge of a check that looks at each address's certificate. Addresses are named in the message but
 * are no part of the place, since load balancers change them.
 */
export function onCertificates(
  problemOf: (served: ServedCertificate) => string | undefined,
): (facts: { served: ServedCertificate[] }) => Verdict {
  return ({ served }) => {
    if (served.length === 0) return NOT_HTTPS;
    const faulty = served.filter(problemOf);
    const [first] = faulty;
    if (!first) return [];
    const addresses = faulty.map(({ address }) => address).join(', ');
    return faulty.map(({ origin, certificate }) => ({
      place: { kind: 'origin', origin },
      message: `The certificate served at ${addresses} ${problemOf(first)}.`,
      evidence: [{ kind: 'certificate', certificate }],
    }));
  };
}

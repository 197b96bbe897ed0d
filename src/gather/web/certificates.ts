import { messageOf } from '@/domain/errors';
import type { ServedCertificate } from '@/facts/web';
import { endpointOf } from '@/net/dial';
import type { ScopeGuard } from '@/net/scope-guard';
import { inspectTls } from '@/net/tls-inspection';
import type { Trust } from '@/net/trust';

export interface OriginCertificates {
  served: ServedCertificate[];
  /** Why some address was not examined. */
  gap?: string;
}

export async function gatherCertificates(
  origin: string,
  guard: ScopeGuard,
  trust: Trust,
): Promise<OriginCertificates> {
  try {
    const { handshakes, gaps } = await inspectTls(endpointOf(new URL(origin)), guard, trust);
    const { describeCertificate } = await import('../certificate');
    const observedAt = new Date().toISOString();
    const served = handshakes.map(({ der, ...rest }) => ({
      ...rest,
      origin,
      observedAt,
      certificate: describeCertificate(der),
    }));
    return { served, gap: gaps[0] ?? (served.length === 0 ? `There is no route to ${origin}.` : undefined) };
  } catch (error) {
    return { served: [], gap: `The certificate of ${origin} was not read. ${messageOf(error)}` };
  }
}

import type { X509Certificate } from 'node:crypto';
import { describeEndpoint, type Endpoint } from '@/net/dial';
import { admit } from '../admit';
import { registeredDomainOf } from '../names';
import type { Run } from '../run';
import { SCORES } from '../scores';

const source = 'certificates';
/** A CDN or host puts unrelated customers on one certificate. */
const DOMAINS_OF_A_SHARED_CERTIFICATE = 10;

/** What it says for a name that it shares a certificate with a seed. */
export function scoreOfCompany(names: string[]): number {
  const domains = new Set(names.map((name) => registeredDomainOf(name.replace(/^\*\./, ''))));
  return domains.size > DOMAINS_OF_A_SHARED_CERTIFICATE ? SCORES.provider : SCORES.certificate;
}

export async function admitCertificate(
  run: Run,
  endpoint: Endpoint,
  certificate: X509Certificate,
): Promise<void> {
  const { host } = endpoint;
  const { subject = '', issuer = '', subjectAltName = '', validTo, fingerprint256 } = certificate;
  const alternatives = [...subjectAltName.matchAll(/(?:^|, )(?:DNS|IP Address):([^,]+)/g)];
  const names = [...alternatives, ...subject.matchAll(/^CN=(.+)$/gm)].map(([, name = '']) => name);
  // A server that does not know the name shows its default certificate, which may be anyone's.
  const isForHost = host.includes(':') || /^[\d.]+$/.test(host) || certificate.checkHost(host) !== undefined;
  const score = isForHost ? scoreOfCompany(names) : SCORES.provider;
  const where = describeEndpoint(endpoint);
  const key = fingerprint256.replaceAll(':', '').toLowerCase();
  const attributes = {
    subject: subject.replaceAll('\n', ', '),
    issuer: issuer.replaceAll('\n', ', '),
    validTo,
  };
  const isKept = run.graph.add({
    type: 'certificate',
    key,
    parent: host,
    source,
    reason: `${where} presents it.`,
    score,
    attributes,
  });
  await run.each(source, new Set(names), async (name) => {
    const isOwn = run.bounds.seedOver(name.toLowerCase()) !== undefined;
    const reason = `The certificate of ${where} names it.`;
    if (isOwn || isKept) await admit(run, { key: name, parent: isOwn ? host : key, source, reason, score });
  });
}

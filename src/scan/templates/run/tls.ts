import { createHash, X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { describeCertificate } from '@/gather/certificate';
import { describeEndpoint } from '@/net/dial';
import type { TlsOffer, TlsReply } from '../../agents/wire';
import { toBytes, type Value } from '../language/values';
import { lazyParts, type Answer } from './answer';
import type { Visit } from './visit';

const inSeconds = (time: string): string => time.replace(/\.\d+Z$/, 'Z');

/** Node writes a name one attribute to a line. */
function attributes(name: string | undefined, type: string): string[] {
  const lines = name?.split('\n').filter((line) => line.startsWith(`${type}=`)) ?? [];
  return lines.map((line) => line.slice(type.length + 1).replace(/\\(.)/g, '$1'));
}

function answerOf(
  host: string,
  port: number,
  { version, cipher, der, matchesHost, distrust }: TlsReply,
): Answer {
  const [own, certificate] = [new X509Certificate(der), describeCertificate(der)];
  const [subject = '', issuer = ''] = [own.subject, own.issuer].map((name) => attributes(name, 'CN')[0]);
  const domains = [...new Set([subject, ...certificate.names])].filter(Boolean);
  const hashes = ['md5', 'sha1', 'sha256'].map((hash) => [hash, createHash(hash).update(der).digest('hex')]);
  const details = {
    host,
    port: String(port),
    probe_status: true,
    tls_version: `tls${version.replace(/\D/g, '').padEnd(2, '0')}`,
    cipher,
    sni: isIP(host) ? '' : host,
    serial: own.serialNumber.replace(/..(?!$)/g, '$&:'),
    fingerprint_hash: Object.fromEntries(hashes),
    not_before: inSeconds(certificate.validFrom),
    not_after: inSeconds(certificate.validTo),
    ...{ subject_cn: subject, subject_dn: certificate.subject, subject_org: attributes(own.subject, 'O') },
    ...{ issuer_cn: issuer, issuer_dn: certificate.issuer, issuer_org: attributes(own.issuer, 'O') },
    subject_an: certificate.names,
    domains,
    expired: Date.parse(certificate.validTo) < Date.now(),
    self_signed: own.subject === own.issuer && own.verify(own.publicKey),
    mismatched: !matchesHost,
    untrusted: distrust !== undefined,
    wildcard_certificate: domains.some((name) => name.startsWith('*.')),
  };
  const [at, response] = [describeEndpoint({ host, port }), JSON.stringify(details)];
  const parts = new Map<string, Value>(
    Object.entries({
      ...{ ...details, fingerprint_hash: JSON.stringify(details.fingerprint_hash) },
      ...{ response, body: response, all: response, matched: at, type: 'ssl' },
    }),
  );
  const asBytes = (value: Value): Value =>
    Array.isArray(value) ? value.map(asBytes) : typeof value === 'string' ? toBytes(value) : value;
  return {
    at,
    part: lazyParts({}, (name) => (parts.has(name) ? asBytes(parts.get(name) ?? '') : undefined)),
    size: response.length,
    evidence: () => [
      {
        kind: 'table',
        caption: `Handshake with ${at}`,
        columns: ['Version', 'Cipher'],
        rows: [[version, cipher]],
      },
      { kind: 'certificate', certificate },
    ],
  };
}

/** A server that declines the offer has answered, with no part that could match. */
export function askTls(offer: TlsOffer, port: number, visit: Visit): Promise<Answer> {
  const { host } = visit.spot;
  return visit.ask({
    key: JSON.stringify([port, offer]),
    async send() {
      const reply = await visit.wire.tls(port, offer);
      return reply
        ? answerOf(host, port, reply)
        : { at: host, part: () => undefined, evidence: () => [], size: 0, declined: true };
    },
  });
}

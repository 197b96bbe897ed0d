import type { Answer as DnsRecord, RecordType } from 'dns-packet';
import type { DnsReply } from '@/net/dns-client';
import { fromBytes, toBytes } from '../language/values';
import { lazyParts, type Answer } from './answer';
import type { Visit } from './visit';

const RCODES = ['NOERROR', 'FORMERR', 'SERVFAIL', 'NXDOMAIN', 'NOTIMP', 'REFUSED'];
const MAX_EVIDENCE_LENGTH = 4000;

const absolute = (name: string): string => toBytes(name.endsWith('.') ? name : `${name}.`);
const bytesOf = (text: string | Buffer): string => Buffer.from(text).toString('latin1');
const quoted = (text: string | Buffer): string => `"${bytesOf(text).replace(/["\\]/g, '\\$&')}"`;

/** As a zone file writes it (RFC 1035, section 5.1). */
function fieldsOf(record: DnsRecord): (string | number | undefined)[] {
  switch (record.type) {
    case 'A':
    case 'AAAA':
      return [record.data];
    case 'CNAME':
    case 'DNAME':
    case 'NS':
    case 'PTR':
      return [absolute(record.data)];
    case 'MX':
      return [record.data.preference, absolute(record.data.exchange)];
    case 'TXT':
      return [record.data].flat().map(quoted);
    case 'CAA':
      return [record.data.flags, record.data.tag, quoted(record.data.value)];
    case 'SRV':
      return [record.data.priority, record.data.weight, record.data.port, absolute(record.data.target)];
    case 'SOA': {
      const { mname, rname, serial, refresh, retry, expire, minimum } = record.data;
      return [absolute(mname), absolute(rname), serial, refresh, retry, expire, minimum];
    }
    case 'DS': {
      const { keyTag, algorithm, digestType, digest } = record.data;
      return [keyTag, algorithm, digestType, digest.toString('hex').toUpperCase()];
    }
    case 'DNSKEY':
      return [record.data.flags, 3, record.data.algorithm, record.data.key.toString('base64')];
    case 'TLSA': {
      const { usage, selector, matchingType, certificate } = record.data;
      return [usage, selector, matchingType, certificate.toString('hex')];
    }
    default:
      return [];
  }
}

function linesOf(records: DnsRecord[]): string {
  const line = (record: DnsRecord): string =>
    [
      absolute(record.name),
      ('ttl' in record && record.ttl) || 0,
      'IN',
      record.type,
      fieldsOf(record).join(' '),
    ].join('\t');
  return records.map((record) => `${line(record)}\n`).join('');
}

function answerOf(name: string, type: RecordType, { rcode, answers, authorities }: DnsReply): Answer {
  const [question, answer, ns] = [`;${name}.\tIN\t ${type}\n`, linesOf(answers), linesOf(authorities)];
  const sections = Object.entries({ QUESTION: question, ANSWER: answer, AUTHORITY: ns })
    .filter(([, lines]) => lines)
    .map(([title, lines]) => `\n;; ${title} SECTION:\n${lines}`);
  const raw = `;; opcode: QUERY, status: ${rcode}\n${sections.join('')}`;
  const fixed = {
    raw,
    body: raw,
    all: raw,
    answer,
    ns,
    question,
    request: question,
    host: name,
    matched: name,
    type: 'dns',
  };
  function valuesOf(part: string): string | string[] | undefined {
    const values = answers
      .filter((one) => one.type.toLowerCase() === part)
      .map((one) => fieldsOf(one).join(' '));
    return values.length > 1 ? values : values[0];
  }
  return {
    at: name,
    part: lazyParts(
      { rcode: () => RCODES.indexOf(rcode) },
      (part) => Object.getOwnPropertyDescriptor(fixed, part)?.value ?? valuesOf(part),
    ),
    gap: ['NOERROR', 'NXDOMAIN'].includes(rcode)
      ? undefined
      : `The DNS server answered ${rcode} for ${name}.`,
    size: 2 * raw.length,
    evidence: () => [
      {
        kind: 'excerpt',
        path: name,
        caption: 'DNS',
        language: 'text',
        text: fromBytes(raw.slice(0, MAX_EVIDENCE_LENGTH)),
      },
    ],
  };
}

export function askDns(name: string, type: RecordType, visit: Visit): Promise<Answer> {
  return visit.ask({
    key: `dns ${type} ${name}`,
    send: async () => answerOf(name, type, await visit.wire.dns(name, type)),
  });
}

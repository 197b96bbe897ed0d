// Answers from a case. It opens no connection.
import { X509Certificate } from 'node:crypto';
import type { Answer } from 'dns-packet';
import { Refusal } from '@/domain/errors';
import type { Conversation } from '@/net/conversation';
import { coversHost } from '@/net/tls-inspection';
import { checkAnswered, checkName, checkPort, checkRequest } from '../stations/request-rules';
import type { AgentReply, AgentRequest, AgentWire, WireTarget } from '../wire';
import type { AgentCase, CannedResponse } from './case-file';

const NOT_FOUND = { status: 404, headers: {}, body: '' };

export function cannedReply(
  canned: Omit<CannedResponse, 'path'>,
  { url, method = 'GET', ...sent }: AgentRequest,
): AgentReply {
  const listed = (given: CannedResponse['headers'] = {}): AgentReply['headers'] =>
    Object.entries(given).flatMap(([name, values]) =>
      [values].flat().map((value) => ({ name: name.toLowerCase(), value })),
    );
  const [headers, requestHeaders] = [listed(canned.headers), listed(sent.headers)];
  const [{ status }, text] = [canned, method === 'HEAD' ? '' : canned.body];
  return {
    ...{ url, status, headers, requestHeaders, text, bytes: Buffer.from(text) },
    evidence: () => ({
      kind: 'http',
      request: { method, url, headers: requestHeaders },
      response: { status, headers },
    }),
  };
}

function answerTo(request: AgentRequest, { http, facts }: AgentCase): AgentReply {
  const { pathname, search } = new URL(request.url);
  const { method = 'GET', headers = {}, body = '' } = request;
  const whole = [
    ...Object.entries(headers).map(([name, value]) => `${name}: ${value}`),
    Buffer.from(body),
  ].join('\n');
  const all: AgentCase['http'] = [...http, ...(facts.pages ?? []), ...(facts.scripts ?? [])];
  const canned = all.find(
    (one) =>
      [pathname, pathname + search].includes(one.path) &&
      (one.method ?? method) === method &&
      whole.includes(one.sent ?? ''),
  );
  const reply = cannedReply(canned ?? NOT_FOUND, request);
  checkAnswered(reply);
  return reply;
}

function recordOf(name: string, type: AgentCase['dns'][number]['type'], value: string): Answer {
  if (type === 'TXT') return { name, type, ttl: 60, data: [Buffer.from(value)] };
  const [, preference = '10', exchange = value] = /^(\d+) +(\S+)$/.exec(value) ?? [];
  return type === 'MX'
    ? { name, type, ttl: 60, data: { preference: Number(preference), exchange } }
    : { name, type, ttl: 60, data: value };
}

/** The banner is there at once, and each thing sent brings the next reply. */
function cannedTalk({ banner = '', replies = [] }: Partial<AgentCase['tcp'][number]> = {}): Conversation {
  let [received, next] = [banner, 0];
  const talk: Conversation = {
    send(bytes) {
      if (bytes) received += replies[next++] ?? '';
    },
    async listen(framing) {
      const message = received.slice(0, typeof framing === 'function' ? framing(received) : undefined);
      received = received.slice(message.length);
      return message;
    },
    async ask(bytes, framing) {
      talk.send(bytes);
      return talk.listen(framing);
    },
    startTls: async () => undefined,
  };
  return talk;
}

function readCertificate(pem: string): X509Certificate {
  try {
    return new X509Certificate(pem);
  } catch {
    throw new Refusal("The case's certificate cannot be read.");
  }
}

export function cannedWire(given: AgentCase, target: WireTarget): AgentWire {
  const { host } = target;
  return {
    target,
    async http(request) {
      checkRequest(request, target);
      return answerTo(request, given);
    },
    async dns(typed, type) {
      checkName(typed, target);
      const name = typed.toLowerCase().replace(/\.$/, '');
      const own = given.dns.filter((one) => (one.name ?? host) === name);
      const answers = own
        .filter((one) => one.type === type || one.type === 'CNAME')
        .flatMap((one) => one.values.map((value) => recordOf(name, one.type, value)));
      return { rcode: own.length > 0 || name === host ? 'NOERROR' : 'NXDOMAIN', answers, authorities: [] };
    },
    async tcp({ port }, work) {
      checkPort(port, target);
      return work(cannedTalk(given.tcp.find((one) => one.port === port)));
    },
    async tls(port, { minVersion = 'TLSv1', maxVersion = 'TLSv1.3' } = {}) {
      checkPort(port, target);
      const { tls } = given;
      const version = tls?.versions.toSorted().findLast((one) => one >= minVersion && one <= maxVersion);
      if (!tls || !version) return undefined;
      const certificate = readCertificate(tls.certificate);
      return {
        ...{ version, cipher: tls.cipher, der: certificate.raw, matchesHost: coversHost(certificate, host) },
        distrust: tls.trusted ? undefined : 'its chain ends in an unknown authority',
      };
    },
  };
}

import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, isIP, type AddressInfo, type Socket } from 'node:net';
import * as dns from 'dns-packet';
import { indexZone, RCODES, type ZoneAnswer } from './zone-answers';

const MAX_UDP_BYTES = 512;
const RECORDS_PER_TRANSFER_MESSAGE = 100;
const REMEMBERED_QUERIES = 100_000;
const BIND_TRIES = 10;

export interface PracticeZoneOptions {
  /** A transfer needs an SOA record at the name that is asked for. */
  records: readonly dns.Answer[];
  allowTransfer?: boolean;
  host?: string;
  /** A free one by default. */
  port?: number;
}

export interface PracticeZone {
  /** `IP:PORT`, as `--dns-server` takes it. */
  server: string;
  port: number;
  /** What it was asked, oldest first. */
  queries: { name: string; type: string; transport: 'udp' | 'tcp' }[];
  setRecords(records: readonly dns.Answer[]): void;
  close(): Promise<void>;
}

function readQuery(message: Buffer): dns.Packet | undefined {
  try {
    const packet = dns.decode(message);
    return packet.type === 'query' ? packet : undefined;
  } catch {
    return undefined;
  }
}

/** A DNS server on UDP and TCP that knows only these records, and asks no other server. */
export async function startPracticeZone(options: PracticeZoneOptions): Promise<PracticeZone> {
  const { allowTransfer = false, host = '127.0.0.1' } = options;
  const queries: PracticeZone['queries'] = [];
  let answer = indexZone(options.records);

  function repliesTo(message: Buffer, transport: 'udp' | 'tcp'): dns.Packet[] {
    const query = readQuery(message);
    const question = query?.questions?.[0];
    if (!question) return [];
    const { name, type } = question;
    if (queries.length < REMEMBERED_QUERIES) queries.push({ name: name.toLowerCase(), type, transport });
    const refused: ZoneAnswer = { rcode: 'REFUSED', answers: [], authorities: [] };
    const { rcode, answers, authorities } =
      type === 'AXFR' && (!allowTransfer || transport === 'udp') ? refused : answer(name, type);
    const flags = dns.AUTHORITATIVE_ANSWER | dns.RECURSION_DESIRED | dns.RECURSION_AVAILABLE | RCODES[rcode];
    const head: dns.Packet = { type: 'response', id: query.id, flags, questions: [question] };
    const whole = { ...head, answers, authorities };
    if (transport === 'udp' && dns.encodingLength(whole) > MAX_UDP_BYTES)
      return [{ ...head, flags: flags | dns.TRUNCATED_RESPONSE }];
    if (type !== 'AXFR' || answers.length === 0) return [whole];
    const size = RECORDS_PER_TRANSFER_MESSAGE;
    return Array.from({ length: Math.ceil(answers.length / size) }, (_, index) => ({
      ...head,
      answers: answers.slice(index * size, (index + 1) * size),
    }));
  }

  const connections = new Set<Socket>();
  function serve(socket: Socket): void {
    let received = Buffer.alloc(0);
    connections.add(socket);
    socket.on('close', () => connections.delete(socket)).on('error', () => socket.destroy());
    socket.on('data', (chunk) => {
      received = Buffer.concat([received, chunk]);
      while (received.length >= 2 && received.length >= 2 + received.readUInt16BE(0)) {
        const end = 2 + received.readUInt16BE(0);
        for (const reply of repliesTo(received.subarray(2, end), 'tcp'))
          socket.write(dns.streamEncode(reply));
        received = received.subarray(end);
      }
    });
  }

  for (let attempt = 1; ; attempt++) {
    const tcp = createServer(serve).listen(options.port ?? 0, host);
    await once(tcp, 'listening');
    const { port } = tcp.address() as AddressInfo;
    const udp = createSocket(isIP(host) === 6 ? 'udp6' : 'udp4', (message, from) => {
      for (const reply of repliesTo(message, 'udp')) udp.send(dns.encode(reply), from.port, from.address);
    });
    const close = async (): Promise<void> => {
      for (const socket of connections) socket.destroy();
      await Promise.all([once(tcp.close(), 'close'), once(udp.close(), 'close')]);
    };
    try {
      await once(udp.bind(port, host), 'listening');
    } catch (error) {
      // A port that is free for TCP may be taken for UDP.
      await close();
      if (options.port || attempt === BIND_TRIES) throw error;
      continue;
    }
    const server = `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
    return { server, port, queries, close, setRecords: (records) => void (answer = indexZone(records)) };
  }
}

import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import * as dns from 'dns-packet';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startPracticeZone } from '@/demo/practice-zone';
import { createDnsClient } from '@/net/dns-client';
import { encodeQuery, repliesTo } from '@/net/dns-wire';
import { NetworkFailure } from '@/net/failures';
import { nsd, startNsd } from '../../support/nsd';
import { isMissing } from '../../support/programs';

const RECORDS = [
  ['www', 'A', '192.0.2.1'],
  ['alias', 'CNAME', 'www.corp.test'],
  ['dangling', 'CNAME', 'gone.corp.test'],
  ['*.wild', 'A', '192.0.2.2'],
  ['deep.real.wild', 'A', '192.0.2.3'],
  ...Array.from({ length: 60 }, (_, index) => ['many', 'A', `192.0.2.${100 + index}`]),
];

function clientOf(server, patience?) {
  const client = createDnsClient(server, patience);
  onTestFinished(() => client.close());
  return client;
}

/** `reply` gives the packets to send back for the nth query. */
async function scripted(reply) {
  let count = 0;
  const socket = createSocket('udp4', (message, from) => {
    for (const packet of reply(dns.decode(message), ++count))
      socket.send(Buffer.isBuffer(packet) ? packet : dns.encode(packet), from.port, from.address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void socket.close());
  return `127.0.0.1:${socket.address().port}`;
}

const answer = (query, data, changes = {}) => ({
  ...query,
  type: 'response',
  answers: [{ name: 'www.corp.test', type: 'A', data }],
  ...changes,
});

const SERVERS = {
  'the practice zone': () =>
    startPracticeZone({
      records: RECORDS.map(([name, type, data]) => ({ name: `${name}.corp.test`, type, data }) as dns.Answer),
    }),
  nsd: () =>
    startNsd({
      'corp.test': RECORDS.map(
        ([name, type, data]) => `${name} ${type} ${data}${type === 'A' ? '' : '.'}`,
      ).join('\n'),
    }),
};

describe('the DNS client', () => {
  for (const [name, start] of Object.entries(SERVERS)) {
    it.skipIf(name === 'nsd' && isMissing('nsd', nsd))(
      `tells the kinds of answer apart on ${name}`,
      async () => {
        const zone = await start();
        onTestFinished(zone.close);
        const client = clientOf(zone.server);
        const ask = async (label, type: dns.RecordType = 'A') => {
          const { rcode, answers } = await client.query(`${label}.corp.test`, type);
          return [rcode, ...answers.map((record) => (record as dns.StringAnswer).data)];
        };
        expect(await ask('WWW')).toEqual(['NOERROR', '192.0.2.1']);
        expect(await ask('www', 'MX')).toEqual(['NOERROR']);
        expect(await ask('missing')).toEqual(['NXDOMAIN']);
        expect(await ask('alias')).toEqual(['NOERROR', 'www.corp.test', '192.0.2.1']);
        expect(await ask('dangling')).toEqual(['NXDOMAIN', 'gone.corp.test']);
        expect(await ask('a.b.wild')).toEqual(['NOERROR', '192.0.2.2']);
        expect(await ask('real.wild')).toEqual(['NOERROR']);
        expect(await ask('x.real.wild')).toEqual(['NXDOMAIN']);
        // Too many for UDP.
        expect(await ask('many')).toHaveLength(61);
      },
    );
  }

  it('asks again after a lost reply, and ignores what does not fit the question', async () => {
    const server = await scripted((query, count) =>
      count === 1
        ? []
        : [
            Buffer.of(1),
            answer(query, '192.0.2.66', { id: query.id ^ 1 }),
            answer(query, '192.0.2.67', { questions: [{ name: 'xxx.corp.test', type: 'A' }] }),
            answer(query, '192.0.2.1', { questions: [{ name: 'WWW.corp.test', type: 'A' }] }),
          ],
    );
    const { answers } = await clientOf(server, { timeoutMs: 50, tries: 8 }).query('www.corp.test', 'A');
    expect(answers).toMatchObject([{ data: '192.0.2.1' }]);
  });

  it('names the server that is silent', async () => {
    const server = await scripted(() => []);
    const failure = await clientOf(server, { timeoutMs: 5 })
      .query('a.test', 'A')
      .catch((error) => error);
    expect(failure).toBeInstanceOf(NetworkFailure);
    expect(failure.message).toBe(
      `Could not look up a.test: the DNS server ${server} gave no answer (it timed out).`,
    );
  });

  it.each(['dns.test:53', '127.0.0.1:0', '127.0.0.1:70000', '[::1'])('refuses the server %s', (server) => {
    expect(() => createDnsClient(server)).toThrow('is not a DNS server');
  });

  it.each(['a..test', `${'a'.repeat(64)}.test`, 'bücher.test', ''])('refuses the name "%s"', (name) => {
    expect(() => encodeQuery(name, 'A')).toThrow('not a name that DNS can hold');
  });

  it('takes no stray bytes for a reply', () => {
    const query = encodeQuery('www.corp.test', 'A');
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => !repliesTo(Buffer.from(bytes), query)),
    );
  });
});

it('a closed port fails an even number of questions without waiting', async () => {
  const zone = await startPracticeZone({ records: [] });
  await zone.close();
  const client = createDnsClient(zone.server, { timeoutMs: 3_600_000 });
  const asked = ['a.test', 'b.test'].map((name) => client.query(name, 'A'));
  await Promise.all(asked.map((one) => expect(one).rejects.toThrow('refused')));
  client.close();
});

import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { startPracticeServices } from '@/demo/practice-services';
import { startPracticeZone } from '@/demo/practice-zone';
import { recordsAfter } from '@/domain/asset-records';
import { covers } from '@/domain/coverage';
import { areaOf } from '@/domain/place';
import { USER_AGENT } from '@/net/user-agent';
import { testAuthority, trustedCertificate } from '../../support/certificates';
import { scanPorts } from '../../support/network-scan';
import { listen, practiceScan } from '../../support/service-scan';
import { endlessBody, replying, serve } from '../../support/web-servers';

const LOCAL = ['127.0.0.1'];
const HASTY = { timing: { replyMs: 200 } };
const mail = (socket) =>
  socket.write('+OK ready\r\n') && socket.on('data', () => socket.write('-ERR no\r\n'));
const portOf = ({ url }) => Number(new URL(url).port);

async function zoneOf(records) {
  const zone = await startPracticeZone({
    records: records.map(([name, type, data]) => ({ name, type, data })),
  });
  onTestFinished(zone.close);
  return { ...zone, scope: { dnsServer: zone.server } };
}

/** The same port on two neighbouring addresses. */
async function pair(first = mail, second = mail) {
  const kept = await listen(first, { host: '127.77.0.24' });
  return [kept, await listen(second, { host: '127.77.0.25', port: kept.port })];
}

describe('naming', () => {
  test('names each practice service on a port that gives no hint', async () => {
    const { observation, ports } = await practiceScan('flawed');
    const names = Object.entries(ports).map(([name, number]) => {
      const { protocol, product, version } = observation.services.find(({ port }) => port === number);
      return `${name}: ${[protocol, product, version].filter(Boolean).join(' ')}`;
    });
    expect(names).toEqual([
      'ssh: ssh OpenSSH 5.3',
      'telnet: telnet',
      'vnc: vnc',
      'rsync: rsync rsync',
      'ftp: ftp vsftpd 3.0.5',
      'smtp: smtp Postfix',
      'imap: imap Dovecot',
      'pop3: pop3 Dovecot',
      'redis: redis Redis 8.0.2',
      'memcached: memcached memcached 1.6.38',
      'postgresql: postgresql PostgreSQL 17.5',
      'mysql: mysql MySQL 8.4.5',
      'mongodb: mongodb MongoDB 8.0.10',
      'zookeeper: zookeeper ZooKeeper 3.9.3',
      'mqtt: mqtt',
      'elasticsearch: http Elasticsearch 8.18.2',
      'couchdb: http CouchDB 3.5.0',
      'etcd: http etcd 3.5.21',
      'consul: http Consul 1.21.1',
      'docker: http Docker 28.2.2',
      'kubelet: http kubelet',
    ]);
  });

  test('reads the certificate and fingerprints of HTTPS, and says who is asking', async () => {
    const seen = [];
    const headers = { server: 'Apache/2.4.62 PHP/8.3.1' };
    const page = replying({ headers, body: '<meta name="generator" content="WordPress 6.8">' });
    const site = await serve((request, response) => seen.push(request.headers) && page(request, response), {
      tls: await trustedCertificate(),
    });
    const scope = { ca: testAuthority.cert, scanLabel: 'scan-7' };
    const [{ observation, of }] = await scanPorts(LOCAL, [portOf(site)], { scope });
    expect(observation.services).toMatchObject([
      { protocol: 'https', product: 'Apache', certificates: [{}] },
    ]);
    expect(observation.fingerprints.map(({ name }) => name)).toEqual(['Apache', 'PHP', 'WordPress']);
    expect(of('untrusted-tls-certificate').outcome).toBe('passed');
    expect(seen).toMatchObject([{ 'user-agent': USER_AGENT, 'x-glacis-scan': 'scan-7' }]);
  });

  test.each([
    ['SSH-2.0-OpenSSH_9.9', { protocol: 'ssh', version: '9.9' }],
    ['Welcome to the till', { protocol: 'unknown' }],
  ])(
    'hears %s from a server that is slow to greet, and drops whoever speaks first',
    async (line, service) => {
      const { port } = await listen((socket) => {
        socket.on('data', () => socket.destroy());
        setTimeout(() => socket.end(`${line}\r\n`), 400);
      });
      const [scan] = await scanPorts(LOCAL, [port], { timing: { replyMs: 3000 } });
      expect(scan.observation.services).toMatchObject([service]);
      expect(JSON.stringify(scan.of('open-port').findings)).toContain(line);
    },
  );

  test('scans an IPv6 address', async () => {
    const { port } = await listen(mail, { host: '::1' });
    const [{ asset, observation }] = await scanPorts(['[::1]'], [port]);
    expect([asset.kind, observation.services[0].protocol]).toEqual(['ipv6', 'pop3']);
  });

  test('dials both families of a name, however it is spelt, and names the faulty address', async () => {
    const names = ['*.corp.test'];
    const secured = async (validity) => {
      const server = createTlsServer(await trustedCertificate({ names, validity }), mail);
      return (socket) => server.emit('connection', socket);
    };
    const { port } = await listen(await secured([-1, 60]));
    await listen(await secured([-90, -1]), { host: '::1', port });
    const { scope } = await zoneOf([
      ['api.corp.test', 'A', '127.0.0.1'],
      ['api.corp.test', 'AAAA', '::1'],
    ]);
    const [{ asset, of }] = await scanPorts(['API.corp.test.'], [port], {
      scope: { ...scope, ca: testAuthority.cert },
    });
    expect([asset.key, of('tls-name-mismatch').outcome]).toEqual(['api.corp.test', 'passed']);
    expect(of('expired-tls-certificate').findings).toMatchObject([
      { message: expect.stringContaining('at ::1') },
    ]);
  });

  test.each([
    ['says nothing', (socket) => socket],
    ['echoes', (socket) => socket.pipe(socket)],
    ['hangs up', (socket) => socket.destroy()],
  ])('a port that %s stays unknown, and verifies no fix', async (_, behave) => {
    const { port } = await listen(behave);
    const [{ observation, of }] = await scanPorts(LOCAL, [port], { timing: { replyMs: 100 } });
    expect(observation).toMatchObject({ services: [{ protocol: 'unknown' }], limits: [expect.any(String)] });
    expect(of('open-port').outcome).toBe('found');
    expect(of('redis-without-login')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('No service was recognised'),
      examined: [],
    });
  });
});

describe('endless replies', () => {
  test('a flood is cut at the byte cap', async () => {
    const flood = (socket) => socket.write('x'.repeat(65_536), (error) => error || flood(socket));
    const [{ observation }] = await scanPorts(LOCAL, [(await listen(flood)).port]);
    expect(observation.limits).toEqual([expect.stringContaining('cut at 128 KB')]);
  });

  test('a trickle is cut at the deadline', async () => {
    const drip = (socket) => socket.write('x', (error) => error || setTimeout(drip, 5, socket));
    const [{ observation }] = await scanPorts(LOCAL, [(await listen(drip)).port]);
    expect(observation.limits).toEqual([expect.stringContaining('cut after 0.5 seconds')]);
  });

  test('an endless page is still named', async () => {
    const [{ observation }] = await scanPorts(LOCAL, [portOf(await serve(endlessBody))]);
    expect(observation.services).toMatchObject([{ protocol: 'http' }]);
  });
});

describe('coverage', () => {
  test('the correct twins, and closed ports, verify every finding of the flawed ones', async () => {
    const { findings, ports, observation } = await practiceScan('flawed');
    const { close } = await startPracticeServices({ variant: 'correct', ports });
    const [fixed] = await scanPorts(LOCAL, Object.values(ports)).finally(close);
    expect(new Set(fixed.findings.map(({ checkId }) => checkId))).toEqual(new Set(['open-port']));
    const [closed] = await scanPorts(LOCAL, Object.values(ports));
    for (const { of } of [fixed, closed])
      expect(findings.filter(({ checkId, place }) => !covers(of(checkId), areaOf(place)))).toEqual([]);

    const records = recordsAfter(recordsAfter([], observation, new Date()), closed.observation, new Date());
    expect(new Set(records.map(({ historyStatus }) => historyStatus))).toEqual(new Set(['REMOVED']));
  });

  test('a scan that tries no login keeps the version that a login showed', async () => {
    const { ports, observation } = await practiceScan('flawed');
    const { close } = await startPracticeServices({ variant: 'flawed', ports });
    const [light] = await scanPorts(LOCAL, [ports.redis], { profile: 'Attack Surface Scan' }).finally(close);
    expect(light.observation.services).toMatchObject([{ product: 'Redis', version: undefined }]);
    const records = recordsAfter(recordsAfter([], observation, new Date()), light.observation, new Date());
    expect(records.filter(({ data }) => data.port === ports.redis)).toMatchObject([
      { type: 'service', data: { version: '8.0.2' }, historyStatus: 'NO_CHANGE' },
      { type: 'fingerprint', data: { version: '8.0.2' }, historyStatus: 'NO_CHANGE' },
    ]);
  });

  test('a busy service is not a pass', async () => {
    const { port } = await listen((socket) => socket.on('data', () => socket.write('-LOADING wait\r\n')));
    const [{ of }] = await scanPorts(LOCAL, [port], HASTY);
    expect(of('redis-without-login')).toMatchObject({ outcome: 'not_run', examined: [] });
    expect(of('mongodb-without-login').outcome).toBe('not_applicable');
  });

  test('a port that is not understood at one address is not verified by another', async () => {
    const [{ port }] = await pair(mail, (socket) => socket.end('?'));
    const { scope } = await zoneOf([24, 25].map((last) => ['two.corp.test', 'A', `127.77.0.${last}`]));
    const [{ of, observation }] = await scanPorts(['two.corp.test'], [port], { scope });
    expect(observation.services.map(({ address }) => address).sort()).toEqual(['127.77.0.24', '127.77.0.25']);
    expect(covers(of('redis-without-login'), `port ${port}/tcp`)).toBe(false);
  });

  test('the time limit leaves ports unsettled', async () => {
    const { port, received } = await listen(mail);
    const [{ of, observation }] = await scanPorts(LOCAL, [port], { timing: { totalMs: 0 } });
    expect(of('open-port').outcome).toBe('not_run');
    expect(observation.limits.join()).toContain('time limit');
    expect(received).toEqual([]);
  });

  test('a name with no address still gets its DNS checks', async () => {
    const { scope } = await zoneOf([['mail-only.corp.test', 'TXT', 'v=spf1 +all']]);
    const [{ of, observation, findings }] = await scanPorts(
      ['mail-only.corp.test'],
      [(await listen()).port],
      { scope },
    );
    expect(observation).toMatchObject({ live: false, dnsRecords: [{ record: 'TXT' }] });
    expect(of('open-port')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('not found'),
    });
    expect(findings).toContainEqual(
      expect.objectContaining({ place: expect.objectContaining({ kind: 'dns' }) }),
    );
  });
});

describe('scope', () => {
  test('an excluded address sees no connection, from its range or from a name that leads to it', async () => {
    const [kept, excluded] = await pair();
    const zone = await zoneOf([['db.corp.test', 'A', '127.77.0.25']]);
    const scope = { ...zone.scope, exclude: ['127.77.0.25'] };
    const results = await scanPorts(['127.77.0.24/31', 'db.corp.test'], [kept.port], { scope });
    expect(results.map(({ asset, of }) => [asset.key, of('open-port').outcome])).toEqual([
      ['127.77.0.24', 'found'],
      ['db.corp.test', 'not_run'],
    ]);
    await expect(scanPorts(['db.corp.test'], [kept.port], { scope })).rejects.toThrow('excluded');
    expect(excluded.received).toEqual([]);
  });

  test('a range leaves out the address of an excluded name', async () => {
    const [kept, excluded] = await pair();
    const { scope } = await zoneOf([['db.corp.test', 'A', '127.77.0.25']]);
    await scanPorts(['127.77.0.24/31'], [kept.port], { scope: { ...scope, exclude: ['db.corp.test'] } });
    expect([kept.received.length > 0, excluded.received]).toEqual([true, []]);
  });

  test('a range is not swept while an excluded name cannot be looked up', async () => {
    const [{ port, received }] = await pair();
    const { server, close } = await startPracticeZone({ records: [] });
    const scope = { dnsServer: server, exclude: ['db.corp.test'] };
    const scan = () => scanPorts(['127.77.0.24/31'], [port], { scope });
    expect(await scan().finally(close)).toHaveLength(2);
    received.length = 0;
    await expect(scan()).rejects.toThrow('must spare that name');
    expect(received).toEqual([]);
  });

  test('a name that changes its address in mid-scan leads nowhere new', async () => {
    const zone = await zoneOf([['moves.corp.test', 'A', '127.77.0.24']]);
    const move = () => zone.setRecords([{ name: 'moves.corp.test', type: 'A', data: '127.77.0.25' }]);
    const [first, second] = await pair((socket) => (move(), mail(socket)));
    const [{ observation }] = await scanPorts(['moves.corp.test'], [first.port], { scope: zone.scope });
    expect([observation.services[0].protocol, second.received]).toEqual(['pop3', []]);
  });

  test('a private address needs to be allowed', async () => {
    const { port, received } = await listen();
    await expect(scanPorts(LOCAL, [port], { scope: { allowPrivate: [] } })).rejects.toThrow(
      '--allow-private',
    );
    expect(received).toEqual([]);
  });

  test('no port outside onlyPorts is dialled', async () => {
    const [allowed, other] = [await listen(mail), await listen(mail)];
    const scope = { onlyPorts: [allowed.port] };
    const [{ observation }] = await scanPorts(LOCAL, [allowed.port, other.port], { scope });
    await expect(scanPorts(LOCAL, [other.port], { scope })).rejects.toThrow('None of the listed ports');
    expect([observation.ports, other.received]).toEqual([[allowed.port], []]);
  });

  test.each([
    ['a passive host', { scope: { passiveHosts: LOCAL } }, 'passive-only'],
    ['a third party', { thirdParty: LOCAL }, 'not swept'],
  ])('%s is not swept', async (_, options, reason) => {
    const { port, received } = await listen(mail);
    const [{ observation, coverage }] = await scanPorts(LOCAL, [port], options);
    expect(observation.limits).toEqual([expect.stringContaining(reason)]);
    expect(new Set(coverage.map(({ outcome }) => outcome))).toEqual(new Set(['not_run']));
    expect(received).toEqual([]);
  });

  test('an alias of a hosted service is not swept', async () => {
    const { port, received } = await listen(mail);
    const zone = await zoneOf([
      ['www.corp.test', 'CNAME', 'd1.cloudfront.net'],
      ['d1.cloudfront.net', 'A', '127.0.0.1'],
    ]);
    const scope = { ...zone.scope, onlyPorts: [port] };
    const [{ observation }] = await scanPorts(['www.corp.test'], [port], { scope });
    expect([observation.limits, received]).toEqual([[expect.stringMatching(/CloudFront.*not swept/)], []]);
  });

  test('the Attack Surface Scan tries no login', async () => {
    const { port, received } = await listen(mail);
    const [{ coverage }] = await scanPorts(LOCAL, [port], { profile: 'Attack Surface Scan' });
    expect(received.join()).not.toContain('USER');
    expect(coverage.filter(({ checkId }) => checkId.includes('login'))).toEqual([]);
  });
});

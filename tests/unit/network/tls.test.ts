import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { tlsChecks, tlsDetailChecks } from '@/checks/tls-checks';
import { startTlsTwin } from '@/demo/practice-tls';
import { covers } from '@/domain/coverage';
import { areaOf, placeKey } from '@/domain/place';
import { readServerFlight } from '@/formats/tls/server-flight';
import { TLS10 } from '@/formats/tls/wire';
import { noTlsSubject } from '@/gather/network/tls/gather';
import { createScopeGuard } from '@/net/scope-guard';
import { makeCertificate, testAuthority, trustedCertificate } from '../../support/certificates';
import { judged } from '../../support/judged';
import { nginx, startNginx } from '../../support/nginx';
import { findProgram, isMissing } from '../../support/programs';
import { scanTls, SHOP, TRUSTING } from '../../support/tls-dns';
import { scanUrls } from '../../support/web-scan';
import { serveDns } from '../../support/web-servers';

const names = [SHOP];
const QUICK = { replyMs: 150, listingMs: 5000 };
const outcomes = ({ coverage }) => [...new Set(coverage.map(({ outcome }) => outcome))];

async function listen(onConnection: (socket: Socket) => void) {
  const server = createServer((socket) => onConnection(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

async function twin(id, which = 'flawed' as const) {
  const { port, close } = await startTlsTwin(id, which, { authority: testAuthority, names });
  onTestFinished(close);
  return port;
}

function relay(socket: Socket, port: number) {
  const upstream = connect(port, '127.0.0.1').on('error', () => undefined);
  socket.pipe(upstream).pipe(socket);
  return upstream;
}

describe.skipIf(isMissing('nginx', nginx) || isMissing('openssl', findProgram(['openssl'])))('nginx', () => {
  const MODERN = 'ssl_protocols TLSv1.2 TLSv1.3; ssl_ciphers ECDHE+AESGCM:ECDHE+CHACHA20;';
  const hasDhe = spawnSync('openssl', ['ciphers', 'DHE-RSA-AES128-SHA:@SECLEVEL=0']).status === 0;
  let server: Awaited<ReturnType<typeof startNginx>>;
  const port = (site: string) =>
    server.ports[['sound', 'named', 'stale', 'old', 'unencrypted', 'plain', 'curves'].indexOf(site)];

  beforeAll(async () => {
    const issuer = await trustedCertificate({ authority: true });
    const own = await makeCertificate({ issuer, names: ['*.corp.test', 'corp.example'] });
    const sound = { key: own.key, cert: own.cert + testAuthority.cert + issuer.cert };
    const rsa = await trustedCertificate({ names, rsaBits: 1024 });
    const group = ['-genparam', '-algorithm', 'DH', '-pkeyopt', 'group:modp_1536'];
    server = await startNginx([
      { tls: await makeCertificate({ names: ['default.test'] }), directives: MODERN },
      { tls: sound, samePort: true, directives: `server_name *.corp.test; ${MODERN}` },
      {
        tls: await trustedCertificate({ names, validity: [-90, -1] }),
        samePort: true,
        host: '127.0.0.2',
        directives: MODERN,
      },
      {
        tls: rsa,
        dhparam: execFileSync('openssl', ['genpkey', ...group], { encoding: 'utf8' }),
        directives:
          'ssl_protocols TLSv1 TLSv1.2; ssl_ciphers AES128-SHA:DHE-RSA-AES128-SHA:NULL-SHA256:@SECLEVEL=0;',
      },
      { tls: rsa, directives: 'ssl_protocols TLSv1.2; ssl_ciphers ECDHE-RSA-NULL-SHA:@SECLEVEL=0;' },
      {},
      {
        tls: rsa,
        directives:
          'ssl_protocols TLSv1.2; ssl_ciphers ECDHE+AESGCM:@SECLEVEL=0; ssl_ecdh_curve prime192v1:prime256v1;',
      },
    ]);
  });
  afterAll(() => server?.close());

  test('a sound site, chosen by name, with a wildcard and its chain out of order, passes everything', async () => {
    const scan = await scanTls(port('named'));
    expect(outcomes(scan)).toEqual(['passed']);
    expect(scan.gathered!.certificates.map(({ subject }) => subject)).toEqual([
      'CN=*.corp.test',
      expect.stringContaining('authority'),
    ]);
    expect(scan.gathered!.mentions.map(({ host }) => host)).toEqual(['corp.test', 'corp.example']);
  });

  test('an address gets the default certificate, and no finding about its name', async () => {
    const scan = await scanTls(port('sound'), { host: '127.0.0.1', detail: false });
    expect(scan.found).toEqual(['untrusted-tls-certificate']);
    expect(scan.of('tls-name-mismatch')).toMatchObject({ outcome: 'not_run', examined: [] });
    expect(
      scan.coverage.filter(({ reason }) => reason?.includes('Full Scan')).map(({ checkId }) => checkId),
    ).toEqual(tlsDetailChecks);
  });

  test('of two addresses the faulty one is named, in the same finding that a web scan gives', async () => {
    const scans = [
      await scanTls(port('named'), { detail: false }),
      await scanTls(port('stale'), { address: '127.0.0.2', detail: false }),
    ];
    const { findings } = await judged(
      tlsChecks,
      scans.flatMap(({ gathered }) => gathered!.subjects),
    );
    expect(findings).toMatchObject([{ message: expect.stringContaining('served at 127.0.0.2 expired') }]);

    const dnsServer = await serveDns({ [SHOP]: ['127.0.0.1', '127.0.0.2'] });
    const [web] = await scanUrls([`https://SHOP.corp.test.:${port('named')}/`], {
      dnsServer,
      ca: TRUSTING.ca,
    });
    expect(web.of('expired-tls-certificate').findings.map(({ place }) => placeKey(place))).toEqual([
      placeKey(findings[0].place),
    ]);

    const area = areaOf(findings[0].place);
    const switchedOff = await judged(tlsChecks, [noTlsSubject([port('named')])]);
    expect(covers(scans[0].of('expired-tls-certificate'), area)).toBe(true);
    expect(covers(switchedOff.of('expired-tls-certificate'), area)).toBe(true);
  });

  test('an outdated site is listed exactly', async () => {
    const scan = await scanTls(port('old'));
    expect(scan.found).toEqual([
      'no-authenticated-encryption',
      'no-forward-secrecy',
      'null-or-anonymous-tls-cipher',
      'obsolete-tls-protocol',
      ...(hasDhe ? ['small-dh-group'] : []),
      'weak-tls-certificate',
    ]);
    expect(
      scan
        .of('no-authenticated-encryption')
        .findings[0].evidence[0].rows.map(([suite]) => suite)
        .sort(),
    ).toEqual([
      ...(hasDhe ? ['TLS_DHE_RSA_WITH_AES_128_CBC_SHA'] : []),
      'TLS_RSA_WITH_AES_128_CBC_SHA',
      'TLS_RSA_WITH_NULL_SHA256',
    ]);
  });

  test('the size of its Diffie-Hellman group is read', async ({ skip }) => {
    skip(!hasDhe, "The system's OpenSSL has no DHE suites for nginx to offer.");
    const scan = await scanTls(port('old'));
    expect(scan.of('small-dh-group').messages).toEqual([expect.stringContaining('1536-bit')]);
  });

  test('the certificate is read from a server that Node can agree on nothing with', async () => {
    const scan = await scanTls(port('unencrypted'), { detail: false });
    expect(scan.found).toEqual(['weak-tls-certificate']);
    expect(scan.of('untrusted-tls-certificate').outcome).toBe('passed');
  });

  test('a small curve is found behind a good one', async () => {
    expect((await scanTls(port('curves'))).of('small-dh-group').messages).toEqual([
      expect.stringContaining('192-bit curve'),
    ]);
  });

  test('a plain port has no TLS, and its checks do not apply', async () => {
    const scan = await scanTls(port('plain'), { protocol: 'http' });
    expect([scan.gathered, outcomes(scan)]).toEqual([undefined, ['not_applicable']]);
  });
});

describe('STARTTLS', () => {
  async function smtp(options) {
    const server = new SMTPServer({ ...options, disableReverseLookup: true, closeTimeout: 1 }).on(
      'error',
      () => undefined,
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => server.close());
    return (server.server.address() as AddressInfo).port;
  }

  test('a mail server is judged at its port', async () => {
    const { key, cert } = await trustedCertificate({ names, validity: [-90, -1] });
    const port = await smtp({ key, cert });
    const { findings } = await scanTls(port, { protocol: 'smtp', detail: false });
    expect(findings).toMatchObject([{ checkId: 'expired-tls-certificate', place: { kind: 'port', port } }]);
    const plain = await smtp({ disabledCommands: ['STARTTLS'] });
    expect((await scanTls(plain, { protocol: 'smtp' })).gathered).toBeUndefined();
  });

  test.each([
    ['imap', '* OK ready\r\n', 'a STARTTLS\r\n', '* NOTE x\r\na OK go\r\n', 'a BAD no\r\n'],
    ['pop3', '+OK ready\r\n', 'STLS\r\n', '+OK\r\n', '-ERR no\r\n'],
    ['ftp', '220-Welcome\r\n220 ready\r\n', 'AUTH TLS\r\n', '234 go\r\n', '502 no\r\n'],
    ['postgresql', '', '\0\0\0\x08\x04\xd2\x16\x2f', 'S', 'N'],
  ])('%s', async (protocol, greeting, command, yes, no) => {
    const behind = await twin('tls-compression');
    const serve = (reply) =>
      listen((socket) => {
        socket.write(greeting);
        socket.once('data', (data) => {
          if (data.toString('latin1') !== command) return socket.destroy();
          socket.write(reply);
          relay(socket, behind);
        });
      });
    expect((await scanTls(await serve(yes), { protocol })).found).toEqual(['tls-compression']);
    expect((await scanTls(await serve(no), { protocol })).gathered).toBeUndefined();
  });

  test('a busy server has not switched TLS off', async () => {
    const scan = await scanTls(await listen((socket) => socket.end('421 Too busy\r\n')), {
      protocol: 'smtp',
    });
    expect(scan.of('expired-tls-certificate')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('421 Too busy'),
    });
  });
});

describe('faults', () => {
  test('an endless greeting is cut, and a silent one timed out', async () => {
    const endless = await listen((socket) => {
      const write = () => socket.write(`220-${'x'.repeat(70_000)}\r\n`, (error) => error || write());
      write();
    });
    const reasonAt = async (port, limits?) =>
      (await scanTls(port, { protocol: 'smtp', limits })).coverage[0].reason;
    expect(await reasonAt(endless)).toContain('over 128 KB');
    expect(await reasonAt(await listen(() => undefined), QUICK)).toContain('timed out');
  });

  test('a port that never answers a hello is not run', async () => {
    expect(outcomes(await scanTls(await listen((socket) => socket.resume()), { limits: QUICK }))).toEqual([
      'not_run',
    ]);
  });

  test('a known TLS port that hangs up is not run', async () => {
    expect(outcomes(await scanTls(await listen((socket) => socket.destroy())))).toEqual(['not_run']);
  });

  test('a firewall that steps in during the listing verifies nothing, and invents nothing', async () => {
    const behind = await twin('obsolete-tls-protocol');
    let blocking = false;
    const port = await listen((socket) => {
      if (blocking) return socket.destroy();
      relay(socket, behind).once(
        'data',
        (reply) => (blocking ||= readServerFlight(reply).hello?.version === TLS10),
      );
    });
    const scan = await scanTls(port);
    expect(scan.of('obsolete-tls-protocol')).toMatchObject({ outcome: 'found', examined: [] });
    expect(scan.of('no-modern-tls-protocol')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('stopped answering'),
    });
  });

  test('a listing ends at its deadline', async () => {
    const scan = await scanTls(await twin('tls-compression'), { limits: { replyMs: 5000, listingMs: 0 } });
    expect(scan.of('weak-tls-cipher')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('took over'),
    });
  });
});

test('an intermediate that only the scan was given is proved missing', async () => {
  const issuer = await trustedCertificate({ authority: true });
  const { port, close } = await startTlsTwin('tls-compression', 'correct', { authority: issuer, names });
  onTestFinished(close);
  const guard = createScopeGuard(names, { ...TRUSTING, ca: testAuthority.cert + issuer.cert });
  const { findings } = await scanTls(port, { guard, detail: false });
  expect(findings).toMatchObject([{ checkId: 'incomplete-certificate-chain', confidence: 'certain' }]);
});

test.each([
  'expired-tls-certificate',
  'expiring-tls-certificate',
  'untrusted-tls-certificate',
  'tls-name-mismatch',
  'weak-tls-certificate',
])('the twins of %s differ in that alone', async (id) => {
  expect((await scanTls(await twin(id), { detail: false })).found).toEqual([id]);
  expect((await scanTls(await twin(id, 'correct'), { detail: false })).found).toEqual([]);
});

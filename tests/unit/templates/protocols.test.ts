// Templates against real servers, through the wire that a scan gives them.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startPracticeZone } from '@/demo/practice-zone';
import { WEB_LIMITS } from '@/gather/web/limits';
import { createRecorder } from '@/gather/web/recorder';
import { createRedactor } from '@/gather/web/redactor';
import { createWire } from '@/gather/web/wire';
import { createScopeGuard } from '@/net/scope-guard';
import { liveWire } from '@/scan/agents/stations/live-wire';
import { runTemplates } from '@/scan/templates/engine';
import { makeCertificate } from '../../support/certificates';
import { dsl, httpTemplate as http, mustRead, word } from '../../support/templates';
import { records, SHOP, zoneLines } from '../../support/tls-dns';
import { LOOPBACK } from '../../support/web-scan';
import { endlessBody, replying, serve } from '../../support/web-servers';

const ZONE = records(
  ...zoneLines('corp.test'),
  `${SHOP} CNAME web.corp.test`,
  'web.corp.test A 127.0.0.1',
  `_dmarc.${SHOP} TXT v=DMARC1; p=none`,
);
const certificate = await makeCertificate({ names: [SHOP], validity: [-10, -1] });

async function run(templates, target, scope = {}) {
  const zone = await startPracticeZone({ records: ZONE });
  const guard = createScopeGuard([SHOP], {
    ...LOOPBACK,
    dnsServer: zone.server,
    scanLabel: 'scan-7',
    ...scope,
  });
  const redactor = createRedactor();
  const web = createWire(guard, redactor, createRecorder(), WEB_LIMITS);
  onTestFinished(() => Promise.all([zone.close(), web.close()]));
  const wire = liveWire({
    ...{ guard, redactor },
    target: { host: SHOP, origins: [], ports: [], ...target },
    send: (request) => web.send({ ...request, purpose: 'probe' }),
  });
  const runs = templates.map((fields) => ({ template: mustRead(fields), variables: {} }));
  const looks = await runTemplates(runs, wire);
  return { looks, zone, counts: looks.map((ofOne) => ofOne.map(({ hits, gap }) => gap ?? hits.length)) };
}

/** Greets, answers one line and hangs up. */
async function listen({ tls = undefined, silent = false } = {}) {
  const heard = [];
  function talk(socket) {
    socket.on('error', () => undefined);
    if (silent) return socket.resume().end();
    socket.write('HI n42\r\n');
    socket.once('data', (line) => {
      heard.push(String(line));
      socket.end(Buffer.concat([Buffer.from(`OK ${line}`), Buffer.of(0xff)]));
    });
  }
  const server = tls ? createTlsServer({ ...certificate, ...tls }, talk) : createServer(talk);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { port: server.address().port, tls: Boolean(tls), heard };
}

describe('HTTP', () => {
  const originOf = ({ port }) => ({ origins: [`http://${SHOP}:${port}`] });

  it("names the scan in each request, and masks an extracted secret as the proof's body does", async () => {
    const site = await serve(replying({ body: 'user = ann\ndb_password = wick-8412\n' }));
    const template = http({
      headers: { 'X-Glacis-Scan': 'other' },
      matchers: [],
      extractors: [{ type: 'regex', regex: ['= (.*)'], group: 1 }],
    });
    const { looks } = await run([template], originOf(site));
    expect(site.seen.requests[0].headers).toMatchObject({
      'x-glacis-scan': 'scan-7',
      host: `${SHOP}:${site.port}`,
    });
    expect(looks[0][0].hits[0].evidence.at(-1).rows).toEqual([
      ['', 'ann'],
      ['', '***'],
    ]);
    expect(JSON.stringify(looks)).not.toContain('wick-8412');
  });

  it('does not pass on an endless body, unless the template asks for its start only', async () => {
    const { counts } = await run([http(), http({ 'max-size': 100 })], originOf(await serve(endlessBody)));
    expect(counts).toEqual([[expect.stringContaining('larger than 2,097,152 bytes')], [0]]);
  });

  it('sends nothing where the guard forbids it', async () => {
    const [site, service] = [await serve(replying()), await listen()];
    const templates = [http(), { tcp: [{ host: ['{{Hostname}}'], matchers: [word('HI')] }] }];
    const { counts } = await run(templates, { ...originOf(site), ports: [service] }, { exclude: [SHOP] });
    expect(counts.flat()).toEqual([
      expect.stringContaining('is excluded'),
      expect.stringContaining('is excluded'),
    ]);
    expect(site.seen.connections).toBe(0);
  });

  it('joins what DNS and HTTP say', async () => {
    const matchers = [dsl('dns_cname == "web.corp.test." && contains(http_body, "Hello")')];
    const template = { dns: [{ name: '{{FQDN}}', type: 'CNAME' }], ...http({ matchers }) };
    const { looks } = await run([template], originOf(await serve(replying())));
    expect(looks[0][0].hits[0].evidence.map(({ kind }) => kind)).toEqual(['excerpt', 'http']);
  });
});

describe('DNS', () => {
  const dns = (name, type, matcher) => ({ dns: [{ name, type, matchers: [matcher] }] });

  it('matches records as a zone file writes them, and asks each question once', async () => {
    const { counts, looks, zone } = await run([
      dns('_dmarc.{{FQDN}}', 'txt', word('IN\tTXT\t"v=DMARC1; p=none"', { part: 'answer' })),
      dns('_dmarc.{{FQDN}}.', 'TXT', word('p=reject')),
      dns(
        '{{FQDN}}',
        'A',
        dsl('rcode == 0 && a == "127.0.0.1" && contains(raw, "IN\tCNAME\tweb.corp.test.")'),
      ),
      dns('gone.{{FQDN}}', 'A', word('NXDOMAIN')),
    ]);
    expect(counts).toEqual([[1], [0], [1], [1]]);
    expect(looks[0][0]).toMatchObject({
      area: 'dns',
      hits: [{ place: { kind: 'dns', name: SHOP, item: '_dmarc' } }],
    });
    expect(zone.queries.filter(({ type }) => type === 'TXT')).toHaveLength(1);
  });

  it('does not apply to an address', async () => {
    expect((await run([dns('{{FQDN}}', 'A', word('IN'))], { host: '127.0.0.1' })).counts).toEqual([[]]);
  });
});

describe('TCP', () => {
  const tcp = (block) => ({
    tcp: [
      {
        host: ['{{Hostname}}'],
        inputs: [{ data: 'PING\n' }],
        'read-all': true,
        matchers: [word('OK PING')],
        ...block,
      },
    ],
  });

  it('runs on the ports that it names, or on each that suits it, and shares a conversation', async () => {
    const ports = [await listen(), await listen(), await listen({ tls: {} })];
    const [first, second, secured] = ports;
    const { looks } = await run(
      [
        tcp({}),
        tcp({ port: `1,${first.port}`, matchers: [{ type: 'binary', binary: ['0aff'] }] }),
        tcp({ 'exclude-ports': `${first.port}`, inputs: [{ type: 'hex', data: '50494e470a' }] }),
        tcp({ host: ['tls://{{Hostname}}'] }),
        tcp({ host: ['{{Host}}:1'] }),
      ],
      { ports },
    );
    expect(looks.map((ofOne) => ofOne.flatMap(({ hits }) => hits.map(({ place }) => place.port)))).toEqual([
      [first.port, second.port],
      [first.port],
      [second.port],
      [secured.port],
      [],
    ]);
    expect(ports.map(({ heard }) => heard)).toEqual([['PING\n'], ['PING\n'], ['PING\n']]);
    expect(looks[0][0].hits[0].evidence.map(({ text }) => text)).toEqual([
      'PING\n',
      'HI n42\nOK PING\n\\xff',
    ]);
  });

  it('answers with what a named input read', async () => {
    const service = await listen();
    const template = tcp({
      inputs: [{ read: 8, name: 'hello' }, { data: 'ECHO {{to_upper(hello)}}' }],
      matchers: [
        dsl('hello == "HI n42\\r\\n" && starts_with(data, "OK ECHO HI N42") && starts_with(body, "HI")'),
      ],
    });
    expect((await run([template], { ports: [service] })).counts).toEqual([[1]]);
  });

  it('neither passes nor matches where a port says nothing', async () => {
    const template = tcp({ matchers: [word('HI', { negative: true })] });
    const { counts } = await run([template], { ports: [await listen({ silent: true })] });
    expect(counts).toEqual([[expect.stringContaining('gave no answer')]]);
  });
});

describe('TLS', () => {
  const ssl = (matcher, block = {}) => ({
    ssl: [{ address: '{{Host}}:{{Port}}', matchers: [matcher], ...block }],
  });

  it('reads the handshake and the certificate of each TLS port', async () => {
    const ports = [await listen({ tls: { maxVersion: 'TLSv1.2' } }), await listen()];
    const extractors = [{ type: 'json', json: ['.tls_version', '.subject_an[]'] }];
    const { counts, looks } = await run(
      [
        ssl(
          dsl('expired && self_signed && untrusted && !mismatched && to_unix_time(not_after) < unix_time()'),
          { extractors },
        ),
        ssl(dsl('wildcard_certificate')),
        ssl(dsl('tls_version == "tls12"', { negative: true }), { min_version: 'tls13' }),
      ],
      { ports },
    );
    expect(counts).toEqual([[1], [0], [0]]);
    expect(looks[0][0].hits[0].evidence).toMatchObject([
      { kind: 'table' },
      { kind: 'certificate', certificate: { names: [SHOP] } },
      {
        rows: [
          ['', 'tls12'],
          ['', SHOP],
        ],
      },
    ]);
  });
});

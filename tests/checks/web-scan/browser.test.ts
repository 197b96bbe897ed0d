import { createHash } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openGate } from '@/net/browser-gate';
import { findChromium } from '@/net/chromium';
import { scanInProcess } from '@/scan/process/parent';
import { makeCertificate } from '../../support/certificates';
import { isMissing } from '../../support/programs';
import { crawl, PATIENT, webScan, withSite } from '../../support/web-crawl';
import { ACCOUNT } from '../../support/web-logins';
import { LOOPBACK } from '../../support/web-scan';
import { asked, redirectTo, replying, routing, serve, serveDns } from '../../support/web-servers';

const SCRIPT = { 'content-type': 'text/javascript' };

test('without Chromium, the result says what was not seen', async () => {
  const { url } = await serve(replying({ body: '<script>build()</script>' }));
  const [result] = await crawl([url], { browser: true, chromium: 'none' });
  expect(result.observation.limits).toEqual([expect.stringContaining('There is no Chromium')]);
  expect(result.of('password-in-url')).toMatchObject({
    outcome: 'not_run',
    reason: expect.stringContaining('no Chromium'),
  });
  await expect(
    withSite(url, (site) => site.render(url, { expression: '1' }), { chromium: 'none' }),
  ).rejects.toThrow('no Chromium');
});

test('the gate serves no program that lacks its password', async () => {
  const refuse = () => Promise.reject(new Error('Reached'));
  const gate = await openGate({ request: refuse, upgrade: refuse });
  onTestFinished(gate.close);
  const [response] = await once(get(gate.proxy.server, { agent: false }), 'response');
  expect(response.statusCode).toBe(407);
});

describe.skipIf(isMissing('Chromium', 'path' in findChromium()))('Chromium', () => {
  test('finds what scripts build, and reaches nothing that is out of scope', async () => {
    const tls = await makeCertificate();
    const [undeclared, excluded] = [
      await serve(replying(), { host: '127.0.0.2', tls }),
      await serve(replying(), { host: '127.0.0.3', tls }),
    ];
    const udp = createSocket('udp4');
    let packets = 0;
    await once(udp.on('message', () => packets++).bind(0, '127.0.0.2'), 'listening');
    onTestFinished(() => void udp.close());
    const reach = `for (const url of ${JSON.stringify([undeclared.url, excluded.url])}) {
      fetch(url, { mode: 'no-cors' }).catch(() => {}); new WebSocket(url.replace('http', 'ws')); }`;
    const body = `<link rel=preconnect href=${undeclared.url}><iframe src=/away></iframe><body><script>
      const at = (name) => String.fromCharCode(47) + name;
      ${reach}
      new Worker(at('worker.js')); new SharedWorker(at('worker.js')); window.open('${undeclared.url}');
      new WebSocket('wss:' + at(at(location.host)) + at('live')).onmessage = ({ data }) => fetch(at(data));
      const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.2:${udp.address().port}' }] });
      peer.createDataChannel('a'); peer.setLocalDescription();
      fetch('https:' + at(at('hidden.corp.test'))).catch(() => {});
      const post = (name, body) => fetch(at(name), { method: 'POST', body: JSON.stringify(body) });
      post('find', { term: 'lamp', page: 1 }); post('graphql', { query: 'mutation { x }' }); post('rpc', { op: 'deleteAll' });
      fetch(at('item'), { method: 'DELETE' }); fetch(at('logout'));
      document.body.append(Object.assign(document.createElement('a'), { href: at('built') }));
      for (let n = 0; n < 6; n++) setTimeout(() => fetch(at('tick')), n * 150);
    </script>`;
    const routes = {
      '/': { body },
      '/away': redirectTo(undeclared.url),
      '/worker.js': { headers: SCRIPT, body: `${reach} fetch('from-worker')` },
    };
    const site = await serve(routing(routes), { tls });
    site.server.on('upgrade', ({ headers }, socket) => {
      const accept = createHash('sha1')
        .update(`${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`)
        .digest('base64');
      socket
        .on('error', () => undefined)
        .write(
          `HTTP/1.1 101 \r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`,
        );
      socket.end(Buffer.from('\x81\x06pushed', 'latin1'));
    });

    const url = `https://shop.test:${site.port}/`;
    const scope = {
      exclude: ['127.0.0.3'],
      scanLabel: '7',
      dnsServer: await serveDns({ 'shop.test': ['127.0.0.1'] }),
    };
    let [endpoints, rendering] = [];
    const probe = async (found) => {
      endpoints = found.endpoints;
      rendering = await found.render(`${url}built#a`, {
        before: 'self.early = 1',
        expression: 'early + location.hash',
      });
      return { subjects: [] };
    };
    const [{ observation, exchanges }] = await webScan([url, excluded.url], {
      scope,
      browser: true,
      limits: PATIENT,
      probes: [probe],
    });

    expect([undeclared.seen.connections, excluded.seen.connections, packets]).toEqual([0, 0, 0]);
    expect(asked(site)).toEqual(
      expect.arrayContaining(['GET /built', 'GET /from-worker', 'GET /pushed', 'POST /find']),
    );
    expect(asked(site).join()).not.toMatch(/graphql|rpc|\/item|logout/);
    expect(
      site.seen.requests.filter(
        ({ headers }) => !headers['user-agent']!.includes('Glacis') || headers['x-glacis-scan'] !== '7',
      ),
    ).toEqual([]);
    expect(exchanges.filter(({ response }) => response).length).toBe(site.seen.requests.length + 1);
    expect(endpoints).toMatchObject([
      {
        url: `${url}find`,
        source: 'browser',
        parameters: [{ name: 'term', in: 'json' }, { type: 'number' }],
      },
    ]);
    expect(observation.mentions!.map(({ host }) => host).sort()).toEqual(['127.0.0.2', 'hidden.corp.test']);
    expect(observation.screenshots).toEqual([
      { url, image: expect.stringMatching(/^data:image\/jpeg;base64,\/9j\//) },
    ]);
    expect(rendering.value).toBe('1#a');
  });

  async function serveSinglePageApp() {
    const body = `<body><script>
      const show = async () => {
        const me = await fetch('/api/me', { headers: sessionStorage.token ? { authorization: 'Bearer ' + sessionStorage.token } : {} });
        if (!me.ok && location.hash !== '#/login') return;
        document.body.innerHTML = me.ok ? 'Welcome back' : '<form><input id=user><input id=word type=password><button>Go</button></form>';
      };
      onsubmit = async (event) => {
        event.preventDefault();
        sessionStorage.token = await (await fetch('/api/session', { method: 'POST', body: user.value + word.value })).text();
        show();
      };
      show();
    </script>`;
    return serve(async (request, response) => {
      const isRight = (await text(request)) === ACCOUNT.login + ACCOUNT.password;
      routing({
        '/': { body },
        '/api/session': { body: isRight ? 'tok3n-of-ann' : '' },
        '/api/me':
          request.headers.authorization === 'Bearer tok3n-of-ann'
            ? { headers: { server: 'nginx/1.2' } }
            : { status: 401 },
      })(request, response);
    });
  }
  const steps = [
    { action: 'open', url: '/#/login' },
    { action: 'fill', selector: '#user', value: '{{login}}' },
    { action: 'fill', selector: '#word', value: '{{password}}' },
    { action: 'click', selector: 'button' },
    { action: 'expect', text: 'Welcome' },
  ];

  test.each([
    ['a script', [{ kind: 'script', label: 'Steps', steps }, ACCOUNT], 'Steps'],
    ['a form that a script builds', [{ ...ACCOUNT, url: '/#/login' }], 'Ann'],
  ])('logs in by %s, and the crawl takes over its token', async (_, credentials, label) => {
    const { url } = await serveSinglePageApp();
    const [result] = await crawl([url], { options: { credentials }, limits: PATIENT });
    expect(result.observation.logins).toMatchObject([{ label, outcome: 'logged_in' }]);
    expect(result.of('version-disclosure').findings).toMatchObject([{ place: { url: `${url}api/me` } }]);
    expect(JSON.stringify(result)).not.toMatch(/w0rd|tok3n/);
  });

  test.runIf(process.env.GLACIS_TEST_FULL).each([
    ['status 401', { status: 401 }, 'logged_in'],
    ['an error', { body: '{"data":{"me":null},"errors":[{"message":"Who?"}]}' }, 'logged_in'],
    ['the same', { body: '{"data":{"me":null}}' }, 'failed'],
  ])('an app whose GraphQL query gives a stranger %s', async (_, toStranger, outcome) => {
    const body = `<form><input id=user><input id=word type=password><button>Go</button></form><script>
      const ask = (query, headers) => fetch('/q', { method: 'POST', headers, body: JSON.stringify({ query }) });
      const form = document.forms[0];
      form.onsubmit = async (event) => {
        event.preventDefault();
        await ask('{ me }', { authorization: 'Bearer tok3n-of-ann' });
        await ask('mutation { seen }', { authorization: 'Bearer tok3n-of-ann' });
      };
    </script>`;
    let mutations = 0;
    const { url } = await serve(async (request, response) => {
      if ((await text(request)).includes('mutation')) mutations++;
      const answer = request.headers.authorization ? { body: '{"data":{"me":"Ann"}}' } : toStranger;
      routing({ '/': { body }, '/q': answer })(request, response);
    });
    const credentials = [{ kind: 'script', label: 'Steps', steps: steps.slice(0, -1) }, ACCOUNT];
    const [result] = await crawl([url], { options: { credentials }, limits: PATIENT });
    expect(result.observation.logins).toMatchObject([{ outcome }]);
    expect(mutations, 'only the page itself sent it').toBe(1);
  });

  test('names the step that failed, and gives up on a page that never rests', async () => {
    const { url } = await serve(routing({ '/': {}, '/busy': { body: '<script>for (;;);</script>' } }));
    const credentials = [
      {
        kind: 'script',
        label: 'Steps',
        steps: [
          { action: 'open', url: '/' },
          { ...steps[1], value: '{{totp}}', selector: 'p' },
        ],
      },
    ];
    let failure;
    const probe = async (site) => {
      failure = await site.render(`${url}busy`, { expression: '1' }).catch(String);
      return { subjects: [] };
    };
    const [result] = await webScan([url], {
      options: { credentials },
      limits: { ...PATIENT, renderMs: 500 },
      probes: [probe],
    });
    expect(result.observation.logins).toMatchObject([
      { outcome: 'failed', detail: expect.stringMatching(/^Step 2 \(fill\).*no TOTP/) },
    ]);
    expect(failure).toContain('did not finish');
  });

  test.skipIf(process.platform !== 'linux')('ends when the scan is killed', async () => {
    const read = (file: string) => {
      try {
        return readFileSync(`/proc/${file}`, 'utf8');
      } catch {
        return '';
      }
    };
    const stateOf = (pid) => read(`${pid}/stat`).split(') ').at(-1)!.split(' ');
    const below = (parent): string[] =>
      readdirSync('/proc')
        .filter((pid) => /^\d+$/.test(pid) && stateOf(pid)[1] === String(parent))
        .flatMap((pid) => [pid, ...below(pid)]);
    const stop = new AbortController();
    let browsers: string[] = [];
    const { url } = await serve((request, response) => {
      if (!request.headers['user-agent']!.includes('Chrome')) return replying()(request, response);
      browsers = below(process.pid).filter((pid) => /chrom/i.test(read(`${pid}/comm`)));
      stop.abort();
    });
    const plan = { target: { kind: 'web', urls: [url] }, profile: 'Full Web Scan', scope: LOOPBACK };
    await expect(async () => {
      for await (const event of scanInProcess(plan, { signal: stop.signal }))
        expect(event.type).not.toBe('result');
    }).rejects.toThrow('aborted');
    expect(browsers.length).toBeGreaterThan(0);
    await expect.poll(() => browsers.filter((pid) => /^[^Z]/.test(stateOf(pid)[0]))).toEqual([]);
  });
});

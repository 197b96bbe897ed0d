import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { ScopeRules } from '@/domain/scope';
import { readPartly } from '@/net/http-body';
import { createHttpClient } from '@/net/http-client';
import { createScopeGuard } from '@/net/scope-guard';
import { testAuthority, trustedCertificate } from '../../support/certificates';
import { LOOPBACK } from '../../support/web-scan';
import { endlessBody, redirectTo, replying, serve, serveDns } from '../../support/web-servers';

function clientFor(hosts = ['127.0.0.1'], scope: Partial<ScopeRules> = {}) {
  const client = createHttpClient(createScopeGuard(hosts, { ...LOOPBACK, ...scope }));
  onTestFinished(client.close);
  return client;
}

async function serveTcp(onConnection) {
  const server = createServer((socket) => onConnection(socket.on('error', () => undefined)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe('the guard lets no connection reach', () => {
  test.each([
    ['a private address', '127.0.0.2', { allowPrivate: [] }, '--allow-private 127.0.0.2/32'],
    ['its IPv4-mapped form', '[::ffff:127.0.0.2]', { allowPrivate: ['127.0.0.1'] }, 'a loopback address'],
    [
      'a name for a private address',
      'db.corp.test',
      { allowPrivate: [] },
      'leads to 127.0.0.2, which is a loopback',
    ],
    ['an excluded address', '127.0.0.2', { exclude: ['127.0.0.2'] }, 'excluded by 127.0.0.2/32'],
    [
      'a name for an excluded range',
      'db.corp.test',
      { exclude: ['127.0.0.1/24'] },
      'excluded by 127.0.0.0/24',
    ],
    ['an excluded name', 'db.corp.test', { exclude: ['DB.corp.test.'] }, 'is excluded'],
    ['a name below an excluded one', 'db.corp.test', { exclude: ['*.corp.test'] }, 'is excluded'],
  ])('%s', async (_title, host, scope, message) => {
    const { port, seen } = await serve(replying(), { host: '127.0.0.2' });
    const dnsServer = await serveDns({ 'db.corp.test': ['127.0.0.2'] });
    const client = clientFor([host], { ...scope, dnsServer });
    await expect(client.request(`http://${host}:${port}/`)).rejects.toThrow(message);
    expect(seen.connections).toBe(0);
  });

  test('an undeclared host behind a redirect', async () => {
    const other = await serve(replying(), { host: '127.0.0.2' });
    const { url } = await serve(replying(redirectTo(other.url)));
    await expect(clientFor().request(url)).rejects.toThrow('127.0.0.2 is not a declared target');
    expect(other.seen.connections).toBe(0);
  });

  test('an address that a name changes to between connections', async () => {
    const first = await serve(replying({ headers: { connection: 'close' } }));
    const second = await serve(replying(), { host: '127.0.0.2', port: first.port });
    const zone = { 'app.corp.test': ['127.0.0.2', '127.0.0.1'] };
    const client = clientFor(['app.corp.test'], {
      allowPrivate: ['127.0.0.1'],
      dnsServer: await serveDns(zone),
    });
    const url = `http://app.corp.test:${first.port}/`;
    expect(await text((await client.request(url)).body)).toBe('<p>Hello</p>');
    zone['app.corp.test'] = ['127.0.0.2'];
    await expect(client.request(url)).rejects.toThrow('--allow-private');
    expect(second.seen.connections).toBe(0);
  });
});

describe('requests', () => {
  test('carry a method, a body and our name, and the answer streams', async () => {
    const { url, seen } = await serve((request, response) => request.pipe(response, { end: false }));
    const response = await clientFor().request(url, { method: 'POST', body: 'ping' });
    const { value } = await response.body[Symbol.asyncIterator]().next();
    expect(String(value)).toBe('ping');
    expect(seen.requests[0]).toMatchObject({
      method: 'POST',
      headers: { 'user-agent': expect.stringMatching(/^Glacis/) },
    });
  });

  test('do not pass their headers on to another origin', async () => {
    const other = await serve(replying());
    const { url } = await serve(replying(redirectTo(other.url)));
    const response = await clientFor().request(url, { headers: { authorization: 'Bearer 1' } });
    expect(response.url).toBe(other.url);
    expect(other.seen.requests[0].headers.authorization).toBeUndefined();
  });

  test('verify certificates, against `ca` too', async () => {
    const { url, seen } = await serve(replying(), { tls: await trustedCertificate() });
    await expect(clientFor().request(url)).rejects.toThrow(/TLS handshake .* failed: unable to verify/);
    expect(seen.requests).toEqual([]);
    expect((await clientFor(undefined, { ca: testAuthority.cert }).request(url)).status).toBe(200);
  });

  test('keep to the rate', async () => {
    const { url } = await serve(replying());
    const client = clientFor(undefined, { rate: 20 });
    const start = performance.now();
    await Promise.all(Array.from({ length: 5 }, () => client.request(url)));
    expect(performance.now() - start).toBeGreaterThan(190);
  });

  test('read an empty body that claims to be compressed', async () => {
    const { url } = await serve(replying({ headers: { 'content-encoding': 'gzip' }, body: '' }));
    expect(await text((await clientFor().request(url)).body)).toBe('');
  });
});

describe('limits end', () => {
  const zeros = Buffer.alloc(8 * 1024 ** 2);
  test.each([
    ['an endless body', endlessBody],
    ['a gzip bomb', replying({ headers: { 'content-encoding': 'gzip' }, body: gzipSync(zeros) })],
    ['a Brotli bomb', replying({ headers: { 'content-encoding': 'br' }, body: brotliCompressSync(zeros) })],
  ])('%s', async (_title, handler) => {
    const response = await clientFor().request((await serve(handler)).url, { maxBytes: 100_000 });
    const { bytes, cut } = await readPartly(response.body);
    expect(bytes.length).toBe(100_000);
    expect(cut).toContain('larger than 100,000 bytes');
  });

  test('a body that breaks off, whether before or while it is read', async () => {
    const responses = [];
    const { url } = await serve((_request, response) => {
      responses.push(response);
      response.write('a');
    });
    const client = clientFor();
    const [early, late] = [await client.request(url), await client.request(url)];
    const reading = readPartly(late.body);
    for (const response of responses) response.destroy();
    await expect.poll(() => early.body.raw.errored).toBeTruthy();
    expect((await readPartly(early.body)).cut).toContain('cut short');
    expect(await reading).toEqual({ bytes: Buffer.from('a'), cut: expect.stringContaining('cut short') });
  });

  test('a body that stalls', async () => {
    const { url } = await serve((_request, response) => response.write('a'));
    const response = await clientFor().request(url, { timeoutMs: 1500 });
    await expect(text(response.body)).rejects.toThrow('cut short: it timed out');
  });

  test.each(['http', 'https'])('a silent %s server', async (scheme) => {
    const address = await serveTcp((socket) => socket.resume());
    await expect(clientFor().request(`${scheme}://${address}`, { timeoutMs: 100 })).rejects.toThrow(
      'it timed out',
    );
  });

  test('a redirect loop', async () => {
    const { url, seen } = await serve(replying(redirectTo('/')));
    await expect(clientFor().request(url)).rejects.toThrow('redirects more than 10 times');
    expect(seen.requests).toHaveLength(11);
  });
});

describe('a failure names its cause:', () => {
  test('an unknown name', async () => {
    const client = clientFor(['gone.corp.test'], { dnsServer: await serveDns({}) });
    await expect(client.request('http://gone.corp.test/')).rejects.toThrow('the name was not found');
  });

  test('a closed port', async () => {
    const { url, close } = await serve(replying());
    close();
    await expect(clientFor().request(url)).rejects.toThrow('the connection was refused');
  });

  test('HTTPS on an HTTP port', async () => {
    const { url } = await serve(replying());
    await expect(clientFor().request(url.replace('http', 'https'))).rejects.toThrow('does not speak TLS');
  });

  test('another protocol', async () => {
    const address = await serveTcp((socket) => socket.once('data', () => socket.end('SSH-2.0-Test\r\n')));
    await expect(clientFor().request(`http://${address}`)).rejects.toThrow('not valid HTTP');
  });

  test.each(['dns.corp.test', '127.0.0.1:0', '127.0.0.1:70000'])('the DNS server "%s"', (dnsServer) => {
    expect(() => createScopeGuard([], { ...LOOPBACK, dnsServer })).toThrow('is not a DNS server');
  });
});

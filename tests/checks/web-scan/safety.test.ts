import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { makeCertificate } from '../../support/certificates';
import { crawl, webScan, withSite } from '../../support/web-crawl';
import { redirectTo, replying, routing, serve, serveDns } from '../../support/web-servers';

test('a name that changes its address in mid-scan is not followed', async () => {
  const zone = { 'shop.test': ['127.0.0.1'] };
  const first = await serve((request, response) => {
    zone['shop.test'] = ['127.0.0.2'];
    replying({ headers: { connection: 'close' }, body: '<a href=/a>A</a>' })(request, response);
  });
  const second = await serve(replying(), { host: '127.0.0.2', port: first.port });
  await crawl([`http://shop.test:${first.port}/`], { scope: { dnsServer: await serveDns(zone) } });
  expect(first.seen.connections).toBeGreaterThan(3);
  expect(second.seen.connections).toBe(0);
});

test('an excluded host and a port that is not allowed see no connection', async () => {
  const [excluded, otherPort] = [await serve(replying(), { host: '127.0.0.2' }), await serve(replying())];
  const { url, port } = await serve(
    routing({ '/': redirectTo(excluded.url), '/a': redirectTo(otherPort.url) }),
  );
  const scope = { exclude: ['127.0.0.2'], onlyPorts: [port, excluded.port] };
  const results = await crawl([url, `${url}a`, excluded.url], { scope });
  expect(JSON.stringify(results[0].exchanges)).toMatch(
    /excluded by.*not among the allowed ports|not among the allowed ports.*excluded by/,
  );
  expect([excluded.seen.connections, otherPort.seen.connections]).toEqual([0, 0]);
});

test('a probe cannot leave its origin', async () => {
  const [{ url }, other] = [await serve(replying()), await serve(replying())];
  await expect(withSite(url, (site) => site.send({ url: other.url }))).rejects.toThrow('may not leave');
  expect(other.seen.connections).toBe(0);
});

describe('a proxy', () => {
  async function serveProxy(status = 200) {
    const seen: string[] = [];
    const server = createServer().on('connect', ({ url, headers }, near) => {
      seen.push(`${url} ${headers['proxy-authorization']}`);
      if (status !== 200) return near.end(`HTTP/1.1 ${status} No\r\n\r\n`);
      const [host, port] = url!.split(':');
      const far = connect(Number(port), host, () => near.write('HTTP/1.1 200 OK\r\n\r\n'));
      near
        .on('error', () => far.destroy())
        .pipe(far)
        .on('error', () => near.destroy())
        .pipe(near);
    });
    await once(server.listen(0, '127.0.0.3'), 'listening');
    onTestFinished(() => void server.close());
    return { seen, address: `127.0.0.3:${server.address().port}` };
  }

  test.each(['http', 'https'])('carries each %s connection, to the checked address', async (scheme) => {
    const site = await serve(replying(), { tls: scheme === 'https' ? await makeCertificate() : undefined });
    const [proxy, dnsServer] = [await serveProxy(), await serveDns({ 'shop.test': ['127.0.0.1'] })];
    const scope = { proxy: `http://me:p%40ss@${proxy.address}`, dnsServer };
    const [result] = await webScan([`${scheme}://shop.test:${site.port}/`], { scope });
    expect(result.of('missing-csp').outcome).toBe('found');
    expect(proxy.seen).toEqual(
      Array(site.seen.connections).fill(`127.0.0.1:${site.port} Basic ${btoa('me:p@ss')}`),
    );
  });

  test('must pass the guard itself, and cannot lift it', async () => {
    const [site, proxy] = [await serve(replying()), await serveProxy()];
    const scan = (scope) => webScan([site.url], { scope: { proxy: proxy.address, ...scope } });
    await expect(scan({ allowPrivate: ['127.0.0.1/32'] })).rejects.toThrow('127.0.0.3 is a loopback');
    await expect(scan({ exclude: ['127.0.0.1'] })).rejects.toThrow('excluded');
    await expect(scan({ proxy: 'socks5://127.0.0.3:1' })).rejects.toThrow('not an HTTP proxy');
    expect([proxy.seen, site.seen.connections]).toEqual([[], 0]);
  });

  test('that refuses is named', async () => {
    const [site, proxy] = [await serve(replying()), await serveProxy(407)];
    await expect(webScan([site.url], { scope: { proxy: proxy.address } })).rejects.toThrow('status 407');
  });
});

describe('the pace', () => {
  test('asks again after a 429', async () => {
    let count = 0;
    const { url } = await serve((request, response) =>
      replying({ status: count++ ? 200 : 429 })(request, response),
    );
    const [result] = await webScan([url]);
    expect(result.of('missing-csp').outcome).toBe('found');
  });

  test('ends the crawl of a server that has gone down', async () => {
    const body = [...'abcdefghijklmnopqrstuvwxyz'].map((name) => `<a href=/${name}>x</a>`).join('');
    const server = await serve((request, response) =>
      replying(request.url === '/' ? { body } : { status: 503 })(request, response),
    );
    const [{ observation }] = await crawl([server.url], { limits: { maxFailures: 4 } });
    expect(observation.limits!.join()).toContain('sent no more');
    expect(server.seen.requests.length).toBeLessThan(15);
  });
});

describe('a firewall', () => {
  const blockedAt = async (handler, query: string) => {
    const { url } = await serve((request, response) =>
      replying(handler(decodeURIComponent(request.url!)))(request, response),
    );
    return withSite(
      url,
      async (site) => (await site.send({ url: `${url}find?q=${encodeURIComponent(query)}` })).blocked,
    );
  };

  test('that does not name itself is told from the application by a control request', async () => {
    expect(await blockedAt((url) => ({ status: url.includes('<') ? 403 : 200 }), '<x>')).toContain(
      'A firewall blocked',
    );
    expect(
      await blockedAt((url) => ({ status: url.startsWith('/find') ? 403 : 200 }), '<x>'),
    ).toBeUndefined();
  });

  test('that answers with status 200 makes the checks count as not run', async () => {
    const body = 'The requested URL was rejected. Please consult with your administrator.';
    const [result] = await webScan([(await serve(replying({ body }))).url]);
    expect(result.findings).toEqual([]);
    expect(result.of('missing-csp')).toMatchObject({
      outcome: 'not_run',
      examined: [],
      reason: expect.stringContaining('F5 blocked'),
    });
  });
});

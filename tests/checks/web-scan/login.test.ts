import { once } from 'node:events';
import { createServer } from 'node:https';
import { describe, expect, onTestFinished, test } from 'vitest';
import { covers } from '@/domain/coverage';
import { makeCertificate, testAuthority, trustedCertificate } from '../../support/certificates';
import { crawl, fullScan, webScan } from '../../support/web-crawl';
import { ACCOUNT, serveApp, TOTP_SECRET } from '../../support/web-logins';
import { asked, redirectTo, replying, serve } from '../../support/web-servers';

const pages = { '/orders': { headers: { server: 'nginx/1.2' } }, '/team': {} };
const using = (...credentials) => ({ options: { credentials } });
const outcomeOf = ({ observation }) => observation.logins.map(({ outcome }) => outcome).join();

describe('a form', () => {
  test('is found, filled and used, and its secrets appear nowhere', async () => {
    const app = await serveApp({ pages });
    const [result] = await crawl([app.url], using(ACCOUNT));
    expect([outcomeOf(result), result.login]).toEqual(['logged_in', 'Ann']);
    expect(result.of('version-disclosure').findings).toMatchObject([{ place: { url: `${app.url}orders` } }]);
    expect(result.of('cookie-without-httponly').findings).toMatchObject([{ place: { item: 'sid' } }]);
    expect(asked(app)).not.toContain('GET /bye');
    expect(app.state.attempts).toBe(1);
    expect(JSON.stringify(result)).not.toMatch(new RegExp(`w0rd|${app.state.issued[0]}`));
  });

  test('serves a Fast Scan, where the login page vouches only for its cookies', async () => {
    const app = await serveApp({ pages });
    const [result] = await webScan([`${app.url}orders`], using({ ...ACCOUNT, url: '/login' }));
    expect([result.login, result.of('version-disclosure').outcome]).toEqual(['Ann', 'found']);
    expect(result.of('missing-csp').examined).not.toContain(`url ${app.url}login`);
  });

  test('takes a one-time code, and says when there is none', async () => {
    const app = await serveApp({ totp: true });
    const totp = { kind: 'totp', label: 'Code', totpSecret: 'jbsw y3dp ehpk 3pxp' };
    const [[withCode], [without]] = [
      await webScan([app.url], using(ACCOUNT, totp)),
      await webScan([app.url], using(ACCOUNT)),
    ];
    expect(outcomeOf(withCode)).toBe('logged_in');
    expect(JSON.stringify(withCode)).not.toMatch(new RegExp(`otp=\\d|${TOTP_SECRET}`));
    expect(without.observation.logins).toMatchObject([
      { outcome: 'failed', detail: expect.stringContaining('no TOTP') },
    ]);
  });

  test('with a wrong password is tried once, and the scan goes on as a stranger', async () => {
    const app = await serveApp({ pages });
    const [result] = await crawl([app.url], {
      ...using({ ...ACCOUNT, password: 'hunter2' }),
      chromium: 'none',
    });
    expect([outcomeOf(result), result.login, app.state.attempts]).toEqual(['failed', undefined, 1]);
    expect(result.of('version-disclosure')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('"Ann" failed'),
    });
    expect(covers(result.of('version-disclosure'), `url ${app.url}home`, { login: 'Ann' })).toBe(false);
    expect(JSON.stringify(result)).not.toContain('hunter2');
  });

  test('that fails leaves no check passed that depends on the crawl', async () => {
    const app = await serveApp({ pages });
    const [{ coverage }] = await fullScan([app.url], {
      ...using({ ...ACCOUNT, password: 'hunter2' }),
      chromium: 'none',
    });
    // These lie at fixed addresses, and are asked for as a stranger in any scan.
    const passed = coverage.filter(({ outcome }) => outcome === 'passed').map(({ checkId }) => checkId);
    expect(passed.filter((id) => !/^(exposed-|permissive-cross-domain)/.test(id))).toEqual([]);
  });

  test('is not sent to another origin, even a declared one', async () => {
    const other = await serve(replying(), { host: '127.0.0.2' });
    const loginPage = `<form method=post action="${other.url}"><input name=u><input type=password name=p></form>`;
    const app = await serveApp({ loginPage });
    const [result] = await webScan([app.url, other.url], using(ACCOUNT));
    expect(result.observation.logins![0].detail).toContain('is meant for');
    expect(asked(other)).toEqual(['GET /']);
  });

  test('on an undeclared host is sent nothing', async () => {
    const [app, site] = [await serveApp({ host: '127.0.0.2' }), await serve(replying())];
    const [result] = await webScan([site.url], using({ ...ACCOUNT, url: `${app.url}login` }));
    expect([outcomeOf(result), app.seen.connections]).toEqual(['failed', 0]);
  });

  test('gives its session to no other port of the host', async () => {
    const other = await serve(replying());
    const app = await serveApp({ pages: { '/out': redirectTo(other.url) } });
    await webScan([`${app.url}out`], using(ACCOUNT));
    expect(other.seen.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, undefined]);
  });
});

describe('a login that ends in mid-scan', () => {
  async function endingAtOrders(accepts: boolean) {
    const app = await serveApp({ pages });
    app.state.onPrivate = (path) => {
      if (path !== '/orders' || app.state.attempts > 1) return;
      app.state.sessions.clear();
      app.state.accepts = accepts;
    };
    return (await crawl([app.url], using(ACCOUNT)))[0];
  }

  test('is renewed, and the page is read again', async () => {
    const result = await endingAtOrders(true);
    expect(result.observation.logins).toMatchObject([
      { outcome: 'logged_in', detail: expect.stringContaining('renewed 1 time') },
    ]);
    expect(result.of('version-disclosure').outcome).toBe('found');
  });

  test('and cannot be renewed verifies nothing', async () => {
    const result = await endingAtOrders(false);
    expect(outcomeOf(result)).toBe('lost');
    expect(result.coverage.flatMap(({ examined }) => examined)).toEqual([]);
  });

  test('without a sign leaves what was read meanwhile unverified', async () => {
    const app = await serveApp();
    const probe = async () => {
      app.state.sessions.clear();
      return { subjects: [] };
    };
    const look = async (site) => site.send({ url: app.url }).then(() => ({ subjects: [] }));
    const [result] = await webScan([app.url], { ...using(ACCOUNT), probes: [probe, look] });
    expect(result.of('version-disclosure')).toMatchObject({
      outcome: 'not_run',
      reason: expect.stringContaining('may not have held'),
    });
    expect(result.of('version-disclosure').examined).not.toContain(`url ${app.url}`);
    expect(result.of('version-disclosure').examined).toContain(`url ${app.url}home`);
  });
});

describe('credentials that go with each request', () => {
  const basic = { kind: 'basic', label: 'Gate', login: 'ann', password: 'hunter2' };
  const header = { kind: 'headers', label: 'Gate', headers: [{ name: 'X-Tenant', value: 'hunter2' }] };
  const isKnown = ({ headers }) =>
    headers.authorization === `Basic ${btoa('ann:hunter2')}` || headers['x-tenant'] === 'hunter2';

  test.each([basic, header])(
    '$kind opens a private page, and goes to no other origin',
    async (credential) => {
      const other = await serve(replying());
      const { url } = await serve((request, response) => {
        const inside = isKnown(request) ? { body: JSON.stringify(request.headers) } : { status: 401 };
        replying(
          { '/': { body: '<a href=/in>In</a>' }, '/in': inside }[request.url!] ?? redirectTo(other.url),
        )(request, response);
      });
      const [result] = await crawl([url, `${url}out`], using(credential));
      expect([outcomeOf(result), result.login]).toEqual(['logged_in', 'Gate']);
      expect(other.seen.requests.length).toBeGreaterThan(0);
      expect(other.seen.requests.filter(isKnown)).toEqual([]);
      expect(JSON.stringify(result)).not.toMatch(new RegExp(`hunter2|${btoa('ann:hunter2')}`));
    },
  );

  test('are sent once when refused, and are no login when they change nothing', async () => {
    const [closed, open] = [await serve(replying({ status: 401 })), await serve(replying())];
    const results = [
      ...(await crawl([closed.url], using(basic))),
      ...(await crawl([open.url], using(header))),
    ];
    expect(results.map((result) => [outcomeOf(result), result.login])).toEqual(
      Array(2).fill(['failed', undefined]),
    );
    expect(closed.seen.requests.filter(isKnown)).toHaveLength(1);
  });

  test('a client certificate is shown', async () => {
    const [own, client] = [await makeCertificate(), await trustedCertificate({ names: ['ann'] })];
    const server = createServer(
      { key: own.key, cert: own.cert, ca: testAuthority.cert, requestCert: true },
      replying(),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const credential = {
      kind: 'certificate',
      label: 'Ann',
      certificate: client.cert,
      privateKey: client.key,
    };
    const urls = [`https://127.0.0.1:${server.address().port}/`];
    const [result] = await webScan(urls, using(credential));
    expect([result.login, result.of('missing-csp').outcome]).toEqual(['Ann', 'found']);
    await expect(webScan(urls, using({ ...credential, privateKey: own.key }))).rejects.toThrow(
      'its own, unencrypted key',
    );
  });
});

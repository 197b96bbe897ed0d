import { describe, expect, test } from 'vitest';
import { guestOf } from '../../support/server/client';
import { APPROVE, inspectionOf, PAIR, pairExtension, proofKey, SAVE } from '../../support/server/extension';
import { setRole } from '../../support/server/automation';
import { addOwner } from '../../support/server/inventory';
import { hostResult, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';

const server = useServer();

describe('pairing', () => {
  test('a code works once, in time, and only with the secret behind its challenge', async () => {
    const user = await server.register();
    const guest = guestOf(server);
    const { challenge, verifier } = proofKey();
    const approve = async () => (await user.call(APPROVE, { challenge, label: 'Laptop' })).code;

    const code = await approve();
    await expect(guest.call(PAIR, { code, verifier: challenge })).rejects.toThrow('Pair again');
    await expect(guest.call(PAIR, { code: challenge, verifier })).rejects.toThrow('Pair again');
    expect(await guest.call(PAIR, { code, verifier })).toMatchObject({ organisationId: user.organisationId });
    await expect(guest.call(PAIR, { code, verifier })).rejects.toThrow('already used');

    const late = await approve();
    await server.platform.db
      .updateTable('pairingCode')
      .set({ expiryTime: new Date(0) })
      .execute();
    await expect(guest.call(PAIR, { code: late, verifier })).rejects.toThrow('expired');
    await expect(user.call(APPROVE, { challenge: 'short', label: 'Laptop' })).rejects.toThrow('damaged');
  });

  test('each token is revoked alone, outlives a logout, and cannot approve another', async () => {
    const user = await server.register();
    const [laptop, desktop] = [await pairExtension(user, 'Laptop'), await pairExtension(user, 'Desktop')];
    await expect(laptop.call(APPROVE, { ...proofKey(), label: 'Copy' })).rejects.toThrow(
      'Log in to the portal',
    );

    const listed = await user.call('{ pairedExtensions { id label } }');
    expect(listed.map(({ label }) => label)).toEqual(['Desktop', 'Laptop']);
    await user.call('mutation ($id: Int!) { revokeExtension(extensionId: $id) { result } }', listed[1]);
    await user.call('mutation { logout { message } }');
    expect((await laptop.send('{ me { id } }')).status).toBe(401);
    expect(await desktop.call('{ me { id } }')).toEqual({ id: user.userId });
  });
});

test('a lookup finds a host however it is spelled, the nearest domain above it, and the apps that call it', async () => {
  const user = await server.register();
  const hosts = ['bücher.test', 'eu.bücher.test', '2001:db8::1', '192.0.2.1'];
  const app = { id: 'test.shop', hosts: ['api.shop.test'], permissions: [], features: [], components: [] };
  await landResults(server, user, [
    ...hosts.map((host) => hostResult(host, [{ title: `Flaw of ${host}` }])),
    {
      asset: { kind: 'android', key: app.id, zone: 'public' },
      observation: { live: true, app: { ...app, signatureSchemes: [], binaries: [], frameworks: [] } },
      coverage: [],
      findings: [],
    },
  ]);
  const lookUp = (host, client = user) =>
    client.call(
      `query ($host: String!) { site(host: $host) { host unicodeHost asset { key } parentDomain { key }
        callers { key } lastScan { title } openTickets { pageInfo { count } } } }`,
      { host },
    );

  expect(await lookUp('BÜCHER.test.')).toEqual({
    host: 'xn--bcher-kva.test',
    unicodeHost: 'bücher.test',
    asset: { key: 'xn--bcher-kva.test' },
    parentDomain: null,
    callers: [],
    lastScan: { title: 'Test scan' },
    openTickets: { pageInfo: { count: 1 } },
  });
  expect(await lookUp('a.b.eu.bücher.test')).toMatchObject({
    asset: null,
    parentDomain: { key: 'eu.xn--bcher-kva.test' },
  });
  expect(await lookUp('notxn--bcher-kva.test')).toMatchObject({ asset: null, parentDomain: null });
  expect(await lookUp('[2001:DB8:0::1]')).toMatchObject({ asset: { key: '2001:db8::1' } });
  expect(await lookUp('api.shop.test')).toMatchObject({ asset: null, callers: [{ key: app.id }] });
  await expect(lookUp('https://shop.test/path')).rejects.toThrow('not a host name');

  const auditor = await user.invite('AttackSurfaceAuditor');
  expect(await lookUp('192.0.2.1', auditor)).toMatchObject({ asset: null });
  const ownerId = await addOwner(user, { name: 'Network', ownershipType: 'INTERNAL' });
  await user.call(
    `mutation { updateNgAssets(filter: { assetKeys: ["192.0.2.1"] }, ownerId: ${ownerId}) { job { id } } }`,
  );
  await server.idle();
  await setRole(user, auditor, 'AttackSurfaceAuditor', [ownerId]);
  expect(await lookUp('192.0.2.1', auditor)).toMatchObject({
    asset: { key: '192.0.2.1' },
    lastScan: null,
    openTickets: null,
  });
  expect(await lookUp('eu.bücher.test', await server.register())).toMatchObject({
    asset: null,
    parentDomain: null,
  });
});

test('a lookup does not count a host that only a side branch saw as inventory', async () => {
  const user = await server.register();
  await landResults(server, user, [hostResult('preview.test', [])], { branch: 'feature' });
  const lookUp = (host) => user.call(`{ site(host: "${host}") { asset { key } parentDomain { key } } }`);
  for (const host of ['preview.test', 'www.preview.test'])
    expect(await lookUp(host)).toEqual({ asset: null, parentDomain: null });
});

describe('a saved inspection', () => {
  const PAGE = 'https://shop.test/account';
  const send = (user, inspection) => user.call(SAVE, { inspection: JSON.stringify(inspection) });
  const save = async (user, inspection) => user.scanEnd((await send(user, inspection)).scan.id);
  const withCookie = (httpOnly) =>
    inspectionOf(PAGE, { cookies: [{ name: 'session', secure: true, sameSite: 'lax', httpOnly }] });

  test('is judged by the server, and verifies only findings of its own track', async () => {
    const user = await server.register();
    const checkId = 'cookie-without-httponly';
    const statuses = async () =>
      (
        await user.call(
          `{ site(host: "shop.test") { asset { vulnerabilities(knowledgeBaseId: "${checkId}") { vulnerabilities { status } } } } }`,
        )
      ).asset.vulnerabilities.vulnerabilities.map(({ status }) => status);

    const { id } = await save(user, withCookie(false));
    expect(await user.call(`{ scan(scanId: ${id}) { source urls } }`)).toEqual({
      source: 'browser',
      urls: [PAGE],
    });
    await landResults(server, user, [
      hostResult('shop.test', [], { checkIds: [checkId], examined: ['/account'] }),
    ]);
    expect(await statuses()).toEqual(['OPEN']);
    await expect(user.call(`mutation { rescan(scanId: ${id}) { scan { id } } }`)).rejects.toThrow(
      'from the extension',
    );

    await save(user, withCookie(true));
    expect(await statuses()).toEqual(['FIXED_VERIFIED']);
  });

  test('keeps no value that a careless client sends', async () => {
    const user = await server.register();
    const headers = ['Set-Cookie', 'X-User', 'Authorization'].map((name) => ({ name, value: 'id=hush' }));
    await save(user, {
      ...inspectionOf(PAGE),
      response: { url: 'https://me:hush@shop.test/?q=hush#hush', status: 200, headers },
      cookies: [{ name: 'session', value: 'hush', secure: false, httpOnly: false }],
      findings: [{ title: 'hush' }],
    });
    for (const table of ['scan', 'job', 'finding', 'audit']) {
      const rows = server.platform.db
        .selectFrom(table)
        .selectAll()
        .where('organisationId', '=', user.organisationId);
      const text = JSON.stringify(await rows.execute());
      expect(text).toContain('shop.test');
      expect(text).not.toContain('hush');
    }
  });

  test('is refused, with the cause, when it is not what the extension sends', async () => {
    const user = await server.register();
    const secret = { patternId: 'npm-token', label: 'Token', line: 1, masked: 'npm_in-the-clear-and-whole' };
    const blocked = { response: { url: PAGE, status: 403, headers: [] } };
    await expect(user.call(SAVE, { inspection: '{' })).rejects.toThrow('not JSON');
    await expect(user.call(SAVE, { inspection: ' '.repeat(2_000_001) })).rejects.toThrow('at most 2,000,000');
    await expect(send(user, null)).rejects.toThrow('not valid');
    await expect(send(user, inspectionOf('javascript:void(0)'))).rejects.toThrow('response.url');
    await expect(send(user, inspectionOf(PAGE, { secrets: [secret] }))).rejects.toThrow('must arrive masked');
    await expect(send(user, inspectionOf(PAGE, blocked))).rejects.toThrow('status 403');
    expect(await user.call('{ scans { scans { id } } }')).toEqual({ scans: [] });
  });
});

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { appAsset } from '@/domain/asset';
import {
  addAssets,
  addLocation,
  addOwner,
  assetKeys,
  assetsOf,
  exportAssets,
  importAssets,
} from '../../support/server/inventory';
import { hostResult, landResults } from '../../support/server/results';
import { useServer } from '../../support/server/server';
import csvTests from './csv.cases';
import searchTests from './search.cases';

const server = useServer();

describe('search', () => searchTests(server));
describe('CSV', () => csvTests(server));

const service = (port, more) => ({
  host: 'api.corp.test',
  address: '192.0.2.1',
  port,
  protocol: 'https',
  ...more,
});
const observe = (client, host, observation, scan) =>
  landResults(server, client, [hostResult(host, [], { observation })], scan);
const graphOf = (client, args) =>
  client.call(
    `{ nodesEdges(${args}) { truncated nodes { id key assetId depth ownershipType } edges { fromKey relation toKey } } }`,
  );

test('pasted assets land once each, and each bad one gets its reason', async () => {
  const admin = await server.register();
  const result = await admin.call(`mutation { createNgAssets(tags: [{ name: "env", value: "prod" }], assets: [
      { domain: { name: "Bücher.test" } }, { text: "https://xn--bcher-kva.test./x" }, { ipv4: { host: "300.1.1.1" } },
      { ipv6: { host: "2001:DB8:0::1" } }, { androidApp: { packageName: "com.example.shop" } }, { iosApp: { bundleId: "com.example.shop" } },
      { node: { type: "Org", key: "Müller AG", attributes: [{ name: "country", value: "DE" }] } }, { node: { type: "subdomain", key: "a.bücher.test" } },
      { text: "10.0.0.5" }, { text: "10.0.0.5", zone: "Lab" } ])
    { createdCount errors { index message } assets { __typename displayName zone tags { name } } } }`);
  expect(result.createdCount).toBe(8);
  expect(result.errors).toEqual([{ index: 2, message: '"300.1.1.1" is not a host name or address.' }]);
  expect(result.assets[0]).toEqual({
    __typename: 'NGDomainAssetType',
    displayName: 'bücher.test',
    zone: 'public',
    tags: [{ name: 'env' }],
  });
  for (const text of ['BÜCHER', 'xn--bcher'])
    expect(await assetKeys(admin, { searches: [text] })).toHaveLength(2);
  expect(await assetKeys(admin, { searchQuery: `asset = 'MÜLLER ag' OR type = 'subdomain'` })).toEqual([
    'a.xn--bcher-kva.test',
    'Müller AG',
  ]);
  expect(await admin.call('{ assetCounts { android ios domain ipv4 ipv6 node total live dead } }')).toEqual({
    android: 1,
    ios: 1,
    domain: 2,
    ipv4: 2,
    ipv6: 1,
    node: 1,
    total: 8,
    live: 0,
    dead: 0,
  });
});

test('edits a selection, and edits and deletes all that match', async () => {
  const admin = await server.register();
  const ownerId = await addOwner(admin, { name: 'Web' });
  const ids = await addAssets(
    admin,
    Array.from({ length: 300 }, (_, n) => `h${n}.corp.test`),
    'tags: [{ name: "old" }], note: "kept"',
  );
  const update = (args) =>
    admin.call(
      `mutation { updateNgAssets(${args}) { job { id } assets { note customColor tags { name } } } }`,
    );

  expect(
    (await update(`assetIds: [${ids[0]}], customColor: "F00", addTags: [{ name: "A" }, { name: "OLD" }]`))
      .assets,
  ).toEqual([{ note: 'kept', customColor: '#ff0000', tags: [{ name: 'A' }, { name: 'old' }] }]);
  expect(
    (await update(`assetIds: [${ids[0]}], unsignCustomColor: true, note: null, tags: []`)).assets,
  ).toEqual([{ note: null, customColor: null, tags: [] }]);
  await expect(update(`assetIds: [${ids[1]}, 0], note: "x"`)).rejects.toThrow('Asset not found');

  await admin.jobEnd(
    (await update(`filter: { tagKeys: ["old"] }, ownerId: ${ownerId}, removeTags: [{ name: "old" }]`)).job.id,
  );
  expect(await assetKeys(admin, { ownerNames: ['web'], excludeTagKeys: ['old'] })).toHaveLength(299);
  expect(await admin.call('mutation { deleteUnusedTags { message } }')).toEqual({
    message: '2 tags were deleted.',
  });
  const { job } = await admin.call(
    `mutation { deleteNgAsset(filter: { ownerIds: [${ownerId}] }) { job { id } } }`,
  );
  await admin.jobEnd(job.id);
  expect(await assetKeys(admin)).toEqual(['h0.corp.test']);
});

test('trees refuse cycles and taken names, and a deletion says what it did', async () => {
  const admin = await server.register();
  const top = await addOwner(admin, { name: 'Top' });
  const middle = await addOwner(admin, { name: 'Middle', parentId: top, contactUserId: admin.userId });
  const leaf = await addOwner(admin, { name: 'Leaf', parentId: middle });
  for (const parentId of [top, leaf])
    await expect(
      admin.call(
        `mutation { updateOwner(ownerId: ${top}, owner: { parentId: ${parentId} }) { owner { id } } }`,
      ),
    ).rejects.toThrow('under itself');
  await expect(addOwner(admin, { name: ' TOP ' })).rejects.toThrow('already an owner');
  await expect(addOwner(await server.register(), { name: 'Theirs', parentId: top })).rejects.toThrow(
    'Owner not found',
  );

  const site = await addLocation(admin, { name: 'Site', latitude: 48.85, longitude: 2.35 });
  const room = await addLocation(admin, { name: 'Room', parentId: site });
  await expect(
    admin.call(
      `mutation { updateAssetLocation(assetLocations: [{ id: ${site}, parentId: ${room} }]) { assetLocations { id } } }`,
    ),
  ).rejects.toThrow('under itself');

  await addAssets(admin, ['a.test', 'b.test'], `ownerId: ${middle}, assetLocationId: ${site}`);
  expect(await admin.call('{ assetMap { label latitude count assetIds } }')).toEqual([
    { label: 'Site', latitude: 48.85, count: 2, assetIds: [expect.any(Number), expect.any(Number)] },
  ]);
  expect((await admin.call(`mutation { deleteOwner(ownerId: ${middle}) { message } }`)).message).toBe(
    'Middle was deleted. 2 assets now have no owner.',
  );
  await admin.call(`mutation { deleteAssetLocation(assetLocationsIds: [${site}]) { message } }`);
  expect(await assetsOf(admin, 'owner { id } location { id }')).toEqual(
    Array(2).fill({ owner: null, location: null }),
  );
  await admin.call('mutation { createDefaultOwners { id } again: createDefaultOwners { id } }');
  expect((await admin.call('{ owners { owners { name parent { name } } } }')).owners).toEqual([
    { name: 'INTERNAL', parent: null },
    { name: 'Leaf', parent: { name: 'Top' } },
    { name: 'REJECTED', parent: null },
    { name: 'Top', parent: null },
  ]);
});

test('history shows what each scan added and removed, and keeps what it did not look for', async () => {
  const admin = await server.register();
  const host = 'api.corp.test';
  await observe(admin, host, {
    services: [service(443), service(8443)],
    dnsRecords: [{ record: 'A', value: '192.0.2.1' }],
    whois: [{ org: 'Corp', email: 'noc@corp.test' }],
    fingerprints: [{ name: 'nginx', version: '1.9', type: 'server', port: 443 }],
  });
  await observe(admin, host, {
    ports: [443],
    services: [service(443)],
    fingerprints: [{ name: 'nginx', version: '1.25', type: 'server', port: 443 }],
  });
  await observe(admin, host, { services: [service(22)] }, { observedTime: new Date('2020-01-01') });
  await observe(admin, host, { services: [service(443)] });
  await observe(admin, host, { live: false });

  const [asset] = await assetsOf(
    admin,
    'live services { port } dnsRecords { value } whoisRecords { org } historyInstances { instances { changes { status label } } }',
  );
  expect(asset).toMatchObject({
    live: false,
    services: [{ port: 443 }],
    dnsRecords: [{ value: '192.0.2.1' }],
    whoisRecords: [{ org: 'Corp' }],
  });
  const changes = asset.historyInstances.instances.map((one) =>
    one.changes.map(({ status, label }) => `${status} ${label}`),
  );
  expect(changes.slice(0, 3)).toEqual([
    [],
    ['REMOVED 8443/https on 192.0.2.1'],
    ['ADDED nginx 1.25', 'REMOVED nginx 1.9'],
  ]);
  expect(changes[4]).toEqual(['ADDED 22/https on 192.0.2.1']);
  for (const [choice, wanted] of [
    ['includeHistoryInstances: false', []],
    ['lastHistoryInstance: true', asset.historyInstances.instances.slice(0, 1)],
    [
      'historyInstancePage: 2, historyInstanceNumberElements: 2',
      asset.historyInstances.instances.slice(2, 4),
    ],
  ]) {
    const { assets } = await admin.call(
      `{ ngAssets(${choice}) { assets { historyInstances { instances { changes { status label } } } } } }`,
    );
    expect(assets[0].historyInstances.instances).toEqual(wanted);
  }
  expect(
    await assetKeys(admin, { searchQuery: 'service.port = 8443 OR service.port = 22 OR live = true' }),
  ).toEqual([]);
  expect(
    await assetKeys(admin, { assetsStatus: 'DEAD', fingerprints: [{ name: 'NGINX', version: '1.25' }] }),
  ).toEqual([host]);
});

test('a node is shown by the name in its attributes', async () => {
  const admin = await server.register();
  const node = (type, key, name, value) => ({ node: { type, key, attributes: [{ name, value }] } });
  await addAssets(admin, [
    node('certificate', 'ab'.repeat(32), 'subject', 'CN=corp.test'),
    node('org', 'corp', 'fullOrgName', 'Corp Holdings Ltd'),
    node('address', 'hq', 'address', '1 High Street'),
    node('person', 'sam', 'address', '2 Low Street'),
  ]);
  const names = ['1 High Street', 'CN=corp.test', 'Corp Holdings Ltd', 'sam'];
  const { nodes } = await admin.call('{ nodesEdges { nodes { displayName: label } } }');
  for (const shown of [await assetsOf(admin, 'displayName'), nodes])
    expect(shown.map(({ displayName }) => displayName).sort()).toEqual(names);
});

describe('with names, an address and an app that lead to each other', () => {
  async function connected() {
    const admin = await server.register();
    const web = await addOwner(admin, { name: 'Web' });
    const shop = await addOwner(admin, { name: 'Shop', parentId: web, ownershipType: 'ACQUISITION' });
    await addAssets(admin, ['corp.test', 'notcorp.test'], 'tags: [{ name: "secret" }]');
    await addAssets(
      admin,
      ['api.corp.test', 'v1.eu.api.corp.test'],
      `ownerId: ${shop}, tags: [{ name: "shared" }]`,
    );
    await observe(admin, 'api.corp.test', { services: [service(443)] });
    await observe(admin, 'corp.test', {
      services: [service(22)],
      geolocations: [{ city: 'Paris', latitude: 48, longitude: 2 }],
    });
    const app = {
      id: 'com.example.shop',
      permissions: [],
      features: [],
      components: [],
      frameworks: [],
      hosts: ['api.corp.test', 'ads.example'],
    };
    await landResults(server, admin, [
      { asset: appAsset('android', app.id), observation: { live: true, app }, coverage: [], findings: [] },
    ]);
    return { admin, web };
  }

  test('the graph follows them by depth, up to its limit', async () => {
    const { admin } = await connected();
    const near = await graphOf(admin, 'nodeKeys: ["corp.test"]');
    expect(near.nodes.map(({ key }) => key).sort()).toEqual(['192.0.2.1', 'api.corp.test', 'corp.test']);
    const far = await graphOf(admin, 'nodeKeys: ["corp.test"], depth: 3');
    expect(far.edges.map((edge) => Object.values(edge).join(' ')).sort()).toEqual([
      'api.corp.test has subdomain v1.eu.api.corp.test',
      'api.corp.test resolves to 192.0.2.1',
      'com.example.shop calls ads.example',
      'com.example.shop calls api.corp.test',
      'corp.test has subdomain api.corp.test',
      'corp.test resolves to 192.0.2.1',
    ]);
    const outside = far.nodes.find(({ key }) => key === 'ads.example');
    expect(outside).toMatchObject({ assetId: null, depth: 3 });
    expect((await graphOf(admin, `nodeIds: ["${outside.id}"]`)).nodes).toHaveLength(2);
    expect(await graphOf(admin, 'limit: 2')).toMatchObject({ truncated: true, nodes: { length: 2 } });
    await expect(graphOf(admin, 'limit: 5001')).rejects.toThrow('too many nodes');
    expect(await assetsOf(admin, 'callers { key } assetAncestors { key }', { searches: ['api.'] })).toEqual([
      { callers: [{ key: 'com.example.shop' }], assetAncestors: [{ key: 'corp.test' }] },
      { callers: [], assetAncestors: [{ key: 'corp.test' }, { key: 'api.corp.test' }] },
    ]);
  });

  test("an auditor sees only the granted owners' assets, everywhere", async () => {
    const { admin, web } = await connected();
    const auditor = await admin.invite('AttackSurfaceAuditor');
    expect(await assetKeys(auditor)).toEqual([]);
    await admin.call(`mutation { updateUserOrganisationAccess(organisationId: ${admin.organisationId},
      organisationUserId: ${auditor.userId}, role: "AttackSurfaceAuditor", ownerIds: [${web}]) { message } }`);

    const { data, errors } = await auditor.send(`{
      ngAssets { assets { key riskRating callers { key } assetAncestors { key } } } assetCounts { total } assetMap { label }
      nodesEdges(depth: 5) { nodes { key } } tags { tags { name } } assetTags { name }
      ports: assetSearchValues(field: "service.port") names: assetSearchValues(field: "asset") tagNames: assetSearchValues(field: "tag") }`);
    expect(errors).toBeUndefined();
    expect(data).toMatchObject({
      assetCounts: { total: 2 },
      assetMap: [],
      ports: ['443'],
      tagNames: ['shared'],
    });
    expect(JSON.stringify(data) + (await exportAssets(auditor))).not.toMatch(
      /[",]corp\.test|notcorp|com\.example|secret/,
    );

    const [hidden] = await assetsOf(admin, 'id', { assetKeys: ['corp.test'] });
    await expect(
      auditor.call(`mutation { deleteNgAsset(assetIds: [${hidden.id}]) { message } }`),
    ).rejects.toThrow('Asset not found');
    expect(
      await importAssets(auditor, 'asset,owner,note\ncorp.test,Web,mine\nnew.test,Web,\nother.test,Else,'),
    ).toMatchObject({ created: 1, refused: 2 });
    expect(await assetsOf(admin, 'note owner { id }', { assetKeys: ['corp.test'] })).toEqual([
      { note: null, owner: null },
    ]);

    await admin.call(`mutation { deleteOwner(ownerId: ${web}) { message } }`);
    expect(await assetKeys(auditor)).toEqual([]);
  });

  test('a page costs the same number of queries however many rows it has', async () => {
    const { admin, web } = await connected();
    await addAssets(
      admin,
      Array.from({ length: 40 }, (_, n) => `h${n}.corp.test`),
      `ownerId: ${web}, tags: [{ name: "more" }]`,
    );
    await server.idle();
    const { db } = server.platform;
    let queries = 0;
    server.platform.db = db.withPlugin({
      transformQuery: ({ node }) => node,
      transformResult: async ({ result }) => (queries++, result),
    });
    async function cost(size) {
      queries = 0;
      await admin.call(`{ ngAssets(numberElements: ${size}, orderBy: id) { assets { owner { name parent { name } } location { name } tags { name }
        riskRating services { port } callers { key } assetAncestors { key } historyInstances { instances { scanId } } } } }`);
      return queries;
    }
    // The queue's own upkeep may fall into one measurement.
    const least = async (size) => Math.min(await cost(size), await cost(size), await cost(size));
    try {
      const few = await least(5);
      expect(few).toBeGreaterThan(5);
      // Look-ups that follow queries on two connections may fall into one batch or two.
      expect(await least(45)).toBeLessThanOrEqual(few + 2);
    } finally {
      server.platform.db = db;
    }
  });
});

test('a scanned site is asked for its favicon once', async () => {
  const admin = await server.register();
  let requests = 0;
  const site = createServer((_request, response) =>
    response.end((requests++, readFileSync('public/icon/16.png'))),
  );
  await once(site.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => site.close());
  const [id] = await addAssets(admin, ['http://localhost']);
  const iconOf = async () => (await admin.call(`{ assetIcons(assetIds: [${id}]) { image } }`))[0].image;
  expect(await iconOf()).toBeNull();
  await observe(admin, 'localhost', {
    services: [{ host: 'localhost', port: site.address().port, protocol: 'http' }],
  });
  expect([await iconOf(), await iconOf(), requests]).toEqual([
    ...Array(2).fill(expect.stringMatching(/^data:image\/png/)),
    1,
  ]);
});

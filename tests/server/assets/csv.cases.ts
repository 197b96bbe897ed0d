import { expect, test } from 'vitest';
import {
  addAssets,
  addOwner,
  assetKeys,
  assetsOf,
  exportAssets,
  IMPORT_ASSETS,
  importAssets,
  importResult,
  jobResult,
} from '../../support/server/inventory';

const HEADER = 'type,asset,owner,ownership,location,tags,note,color,confidentiality,integrity,availability';
const CLEAN = [
  HEADER,
  'domain,shop.test,Web,internal,Paris,env:prod|pci,"Main shop, EU",#112233,high,medium,low',
  'ipv4,192.0.2.1,Köln IT,acquisition,,,,,,,',
  'android,com.example.shop,,,,,,,,,',
].join('\r\n');

export default function csvTests(server) {
  test('good rows land, and each refused row gets its line and reason', async () => {
    const admin = await server.register();
    await addOwner(admin, { name: 'Web' });
    const csv = [
      'Asset,Owner,Ownership,Note,Integrity,Extra',
      'a.test,web,,"two\nlines",H,x',
      'not a host,,,,,',
      'b.test,Nobody,,,,',
      'c.test,Web,rejected,,,',
      'd.test,,,,severe,',
      'e.test,,,one, two,three,four',
      'A.TEST.,,,,,',
    ].join('\n');
    const preview = await admin.call(
      'mutation ($csv: String) { previewAssetImport(csvContent: $csv, createOwner: true) { rowCount ignoredColumns rows { outcome } } }',
      { csv },
    );
    expect(preview).toMatchObject({ rowCount: 7, ignoredColumns: ['Extra'] });
    expect(preview.rows.map(({ outcome }) => outcome).join()).toBe(
      'created,refused,created,refused,refused,refused,skipped',
    );
    expect(await assetKeys(admin)).toEqual([]);

    const result = await importAssets(admin, csv, { create: false });
    expect(result).toMatchObject({ created: 1, skipped: 1, refused: 5 });
    expect(result.refusals.rows.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '4 "not a host" is not a host name or address.',
      expect.stringMatching(/^5 There is no owner named Nobody/),
      '6 The ownership of Web is Internal, not Rejected.',
      expect.stringMatching(/^7 "severe" is not a requirement level/),
      expect.stringMatching(/^8 The row has more cells/),
    ]);
    const refusedRows = await jobResult(admin, result.jobId);
    expect(await importAssets(admin, refusedRows)).toMatchObject({ created: 1, refused: 4 });
    expect((await assetsOf(admin, 'note integrityRequirement owner { name }'))[0]).toEqual({
      note: 'two\nlines',
      integrityRequirement: 'HIGH',
      owner: { name: 'Web' },
    });
  });

  test('an update replaces what a cell says, and keeps what an empty cell does not', async () => {
    const admin = await server.register();
    await importAssets(admin, CLEAN);
    const change = 'asset,tags,note\nshop.test,env:test,\n192.0.2.1,,';
    expect(await importAssets(admin, change, { update: false })).toMatchObject({ updated: 0, skipped: 2 });
    const library = async () => (await admin.send('{ owners { owners { name } } }')).data.owners;
    const before = await library();
    await importAssets(admin, 'asset,owner\nshop.test,Unused', { update: false });
    expect(await library()).toEqual(before);
    expect(await importAssets(admin, change)).toMatchObject({ updated: 1, skipped: 1 });
    expect(await assetsOf(admin, 'note tags { value }', { searches: ['shop.test'] })).toEqual([
      { note: 'Main shop, EU', tags: [{ value: 'test' }] },
    ]);
  });

  test('a file as a spreadsheet saves it gives the same inventory as a clean one', async () => {
    const saved = [
      '\ufeffInventory, spring;;;',
      ';;;',
      'Asset; TYPE ;Owner;Ownership type;Location;Tags;Notes;Colour;Confidentiality;Integrity;Availability',
      ' HTTPS://Shop.test/ ;Domain;Web;Internal;Paris;env: prod | pci;Main shop, EU;112233;High;MEDIUM;L',
      '',
      '192.0.2.1;;Köln IT;ACQUISITION',
      'com.example.shop;Android App',
    ].join('\n');
    const admin = await server.register();
    await importAssets(admin, new File([saved], 'assets.csv'));
    expect(await exportAssets(admin)).toBe(`${CLEAN}\r\n`);
  });

  test('an export runs no formula, and imports back unchanged', async () => {
    const [first, second] = [await server.register(), await server.register()];
    const ownerId = await addOwner(first, { name: '=HYPERLINK("x")', ownershipType: 'THIRD_PARTY_SERVICE' });
    await addAssets(
      first,
      [
        'bücher.test',
        { text: '10.0.0.5', zone: 'lab' },
        { text: '-33.9,18.4', type: 'coordinates' },
        { node: { type: 'person', key: '@on-call', attributes: [{ name: 'a|b', value: '+1' }] } },
      ],
      `ownerId: ${ownerId}, note: "'=1+1\\n\\"q\\";\\t=2", tags: [{ name: "+a:b", value: "c|d\\\\" }]`,
    );
    const exported = await exportAssets(first);
    expect(exported).not.toMatch(/(^|,)"?[=+@]/m);
    expect(await importAssets(first, exported)).toMatchObject({ skipped: 4, refused: 0 });
    expect(await importAssets(second, exported)).toMatchObject({ created: 4, refused: 0 });
    const fields = 'key zone note owner { name ownershipType } tags { name value } attributes { name value }';
    expect(await assetsOf(second, fields)).toEqual(await assetsOf(first, fields));
  });

  test('a file that cannot be read imports nothing, and says why', async () => {
    const admin = await server.register();
    await expect(importAssets(admin, 'owner,note\nWeb,x')).rejects.toThrow('no column named "asset"');
    await expect(importAssets(admin, '')).rejects.toThrow('empty');
    const rows = Array.from({ length: 600 }, (_, n) => `h${n}.test,`);
    await expect(
      importAssets(admin, ['asset,note', ...rows, 'z.test,"never closed'].join('\n')),
    ).rejects.toThrow(/quotation/i);
    expect(await assetKeys(admin)).toEqual([]);
  });

  test('an import cut off by a restart resumes, and running it again adds nothing', async () => {
    const admin = await server.register();
    const csv = ['asset,tags', ...Array.from({ length: 4000 }, (_, n) => `h${n}.test,n:${n % 7}`)].join('\n');
    const { job } = await admin.call(IMPORT_ASSETS, { csv });
    await admin.until('{ assetCounts { total } }', {}, ({ total }) => total > 0);
    await server.restart();
    await admin.jobEnd(job.id);
    expect(await importResult(admin, job.id)).toMatchObject({ created: 4000, skipped: 0 });
    expect(await importAssets(admin, csv)).toMatchObject({ created: 0, updated: 0, skipped: 4000 });
  });
}

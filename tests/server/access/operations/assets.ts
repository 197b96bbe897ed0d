import { randomUUID } from 'node:crypto';

const read = (document) => ({ needs: 'ATTACK_SURFACE_READ', foreign: 'own', call: () => [document] });
const named = ({ SECRET }) => `${SECRET}-${randomUUID()}`;

const CREATE_OWNER = 'mutation ($name: String) { createOwner(owner: { name: $name }) { owner { id } } }';
const CREATE_LOCATION =
  'mutation ($name: String) { createAssetLocation(assetLocations: [{ name: $name }]) { assetLocations { id } } }';
const CREATE_TAG = 'mutation ($name: String!) { createTag(tag: { name: $name }) { tag { id } } }';
const CREATE_ASSET =
  'mutation ($name: String!) { createNgAssets(assets: [{ domain: { name: $name } }]) { assets { id } } }';
const IMPORT =
  'mutation { bulkCsvCreateOrUpdateNgAssets(csvContent: "asset\\nimported.test") { job { id } } }';

/** Makes a record as the Admin, and aims the document at its id. */
const onNew = (create, idOf, document) => async (world) => [
  document,
  { id: idOf(await world.admin.call(create, { name: named(world) })) },
];
const onOwner = (document) => onNew(CREATE_OWNER, ({ owner }) => owner.id, document);
const onLocation = (document) =>
  onNew(CREATE_LOCATION, ({ assetLocations }) => assetLocations[0].id, document);
const onTag = (document) => onNew(CREATE_TAG, ({ tag }) => tag.id, document);
const onAsset = (document) => onNew(CREATE_ASSET, ({ assets }) => assets[0].id, document);

const creating = (needs, document) => ({
  needs,
  foreign: 'own',
  call: (world) => [document, { name: named(world) }],
});
const listing = (create, document) => ({
  ...read(),
  call: async (world) => [(await onNew(create, () => 0, document)(world))[0]],
});

export default {
  ngAssets: read('{ ngAssets { assets { key } } }'),
  ngAsset: {
    needs: 'ATTACK_SURFACE_READ',
    call: ({ assetId }) => ['query ($id: Int!) { ngAsset(assetId: $id) { key } }', { id: assetId }],
  },
  assetCounts: read('{ assetCounts { total } }'),
  assetSearchValues: read('{ assetSearchValues(field: "asset") }'),
  assetTags: read('{ assetTags { name } }'),
  assetMap: read('{ assetMap { label } }'),
  assetIcons: { ...read(), call: ({ assetId }) => [`{ assetIcons(assetIds: [${assetId}]) { image } }`] },
  nodesEdges: read('{ nodesEdges { nodes { key } } }'),
  createNgAssets: creating('ATTACK_SURFACE_AUDIT', CREATE_ASSET),
  updateNgAssets: {
    needs: 'ATTACK_SURFACE_AUDIT',
    call: onAsset('mutation ($id: Int!) { updateNgAssets(assetIds: [$id], note: "x") { assets { key } } }'),
  },
  deleteNgAsset: {
    needs: 'ATTACK_SURFACE_AUDIT',
    call: onAsset('mutation ($id: Int!) { deleteNgAsset(assetIds: [$id]) { message } }'),
  },

  bulkCsvCreateOrUpdateNgAssets: { needs: 'ATTACK_SURFACE_AUDIT', foreign: 'own', call: () => [IMPORT] },
  previewAssetImport: {
    needs: 'ATTACK_SURFACE_AUDIT',
    foreign: 'own',
    audited: false,
    call: () => ['mutation { previewAssetImport(csvContent: "asset\\na.test") { rowCount } }'],
  },
  assetImport: {
    needs: 'ATTACK_SURFACE_AUDIT',
    call: async ({ admin }) => [`{ assetImport(jobId: "${(await admin.call(IMPORT)).job.id}") { created } }`],
  },
  exportAssets: read('mutation { exportAssets { job { id } } }'),

  owners: listing(CREATE_OWNER, '{ owners { owners { name } } }'),
  createOwner: creating('WRITE', CREATE_OWNER),
  createDefaultOwners: {
    needs: 'WRITE',
    foreign: 'own',
    call: () => ['mutation { createDefaultOwners { id } }'],
  },
  updateOwner: {
    needs: 'WRITE',
    call: onOwner(
      'mutation ($id: Int!) { updateOwner(ownerId: $id, owner: { ownershipType: REJECTED }) { owner { name } } }',
    ),
  },
  deleteOwner: {
    needs: 'WRITE',
    call: onOwner('mutation ($id: Int!) { deleteOwner(ownerId: $id) { message } }'),
  },

  assetLocations: listing(CREATE_LOCATION, '{ assetLocations { assetLocations { name } } }'),
  createAssetLocation: creating('WRITE', CREATE_LOCATION),
  updateAssetLocation: {
    needs: 'WRITE',
    call: onLocation(
      'mutation ($id: Int) { updateAssetLocation(assetLocations: [{ id: $id, address: "x" }]) { assetLocations { name } } }',
    ),
  },
  deleteAssetLocation: {
    needs: 'WRITE',
    call: onLocation('mutation ($id: Int!) { deleteAssetLocation(assetLocationsIds: [$id]) { message } }'),
  },

  tags: listing(CREATE_TAG, '{ tags { tags { name } } }'),
  createTag: creating('WRITE', CREATE_TAG),
  updateTag: {
    needs: 'WRITE',
    call: onTag('mutation ($id: Int!) { updateTag(tagId: $id, tag: { name: "renamed" }) { tag { name } } }'),
  },
  deleteTags: {
    needs: 'WRITE',
    call: onTag('mutation ($id: Int!) { deleteTags(tagIds: [$id]) { message } }'),
  },
  deleteUnusedTags: {
    needs: 'WRITE',
    foreign: 'own',
    call: () => ['mutation { deleteUnusedTags { message } }'],
  },
};

export const addAssets = async (client, texts, more = '') =>
  (
    await client.call(
      `mutation ($assets: [NGAssetInput!]!) { createNgAssets(assets: $assets ${more}) { assets { id } } }`,
      { assets: texts.map((text) => (typeof text === 'string' ? { text } : text)) },
    )
  ).assets.map(({ id }) => id);

export const addOwner = async (client, owner) =>
  (
    await client.call('mutation ($owner: OwnerInput!) { createOwner(owner: $owner) { owner { id } } }', {
      owner,
    })
  ).owner.id;

export const addLocation = async (client, location) =>
  (
    await client.call(
      'mutation ($location: AssetLocationInput!) { createAssetLocation(assetLocations: [$location]) { assetLocations { id } } }',
      { location },
    )
  ).assetLocations[0].id;

export const assetsOf = async (client, fields, filter = {}) =>
  (
    await client.call(
      `query ($filter: AssetFilter) { ngAssets(filter: $filter, numberElements: -1, orderBy: key) { assets { ${fields} } } }`,
      { filter },
    )
  ).assets;

export const assetKeys = async (client, filter) =>
  (await assetsOf(client, 'key', filter)).map(({ key }) => key);

export const IMPORT_ASSETS = `mutation ($csv: String, $file: Upload, $create: Boolean, $update: Boolean) {
  bulkCsvCreateOrUpdateNgAssets(csvContent: $csv, file: $file, createOwner: $create, createLocation: $create, updateAssetIfExists: $update) { job { id } } }`;

export const importResult = (client, id) =>
  client.call(
    `query ($id: String!) { assetImport(jobId: $id) { created updated skipped refused refusals(numberElements: 50) { rows { line reason } } } }`,
    { id },
  );

export async function importAssets(client, content, { create = true, update = true } = {}) {
  const source = content instanceof File ? { file: content } : { csv: content };
  const { job } = await client.call(IMPORT_ASSETS, { ...source, create, update });
  const { error } = await client.jobEnd(job.id);
  if (error) throw new Error(error);
  return { jobId: job.id, ...(await importResult(client, job.id)) };
}

export const jobResult = async (client, id) => (await client.fetch(`/apis/job/result/${id}/`)).text();

export async function exportAssets(client, filter = {}) {
  const { job } = await client.call(
    'mutation ($filter: AssetFilter) { exportAssets(filter: $filter) { job { id } } }',
    { filter },
  );
  await client.jobEnd(job.id);
  return jobResult(client, job.id);
}

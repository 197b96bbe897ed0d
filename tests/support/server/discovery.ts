import { transact } from '@/server/context';
import { landCandidates } from '@/server/areas/discovery/landing';

/** Stores candidates as a run would. Each is `[key, ancestors?, more?]`, and its last ancestor is its parent. */
export function plantCandidates(server, client, candidates, records = {}) {
  const context = server.contextOf(client);
  return landCandidates(context, (work) => transact(context, work), {
    records,
    candidates: candidates.map(([key, ancestors = [], more]) => ({
      type: /^[\d.]+$|:/.test(key) ? 'ip' : 'subdomain',
      key,
      score: 50,
      reason: 'Planted by a test.',
      source: 'dns',
      ancestors,
      parents: ancestors.slice(-1),
      attributes: {},
      ...more,
    })),
  });
}

export const candidatesOf = async (client, fields, filter = {}) =>
  (
    await client.call(
      `query ($filter: PotentialNodeFilter) {
        potentialNodes(filter: $filter, numberElements: -1, orderBy: NodeKey, sort: ASC) { nodes { ${fields} } } }`,
      { filter },
    )
  ).nodes;

export const candidateKeys = async (client, filter) =>
  (await candidatesOf(client, 'key', filter)).map(({ key }) => key);

export const DECIDE = `mutation ($verdict: PotentialNodeVerdict!, $nodeIds: [Int!], $filter: PotentialNodeFilter, $ownerId: Int) {
  decidePotentialNodes(verdict: $verdict, nodeIds: $nodeIds, filter: $filter, ownerId: $ownerId) { nodeIds job { id } } }`;

export async function decide(client, verdict, nodeKeys, ownerId) {
  const nodes = await candidatesOf(client, 'id', { nodeKeys, states: ['PENDING', 'REJECTED', 'PRUNED'] });
  return client.call(DECIDE, { verdict, nodeIds: nodes.map(({ id }) => id), ownerId });
}

export const setUpDiscovery = (client, settings) =>
  client.call(
    'mutation ($settings: DiscoverySettingsInput!) { updateDiscoverySettings(settings: $settings) { sources exclusions words nextTime } }',
    { settings },
  );

export const lastRun = async (client) =>
  (
    await client.call(
      '{ discoveryRuns { runs { trigger seedCount foundCount newCount notes scanIds error sources { source outcome reason } } } }',
    )
  ).runs[0];

export async function runDiscovery(client) {
  const { job } = await client.call('mutation { computePotentialAssets { job { id } } }');
  await client.jobEnd(job.id);
  return lastRun(client);
}

export const UPLOAD_LEADS =
  'mutation ($file: Upload!, $origin: String) { importPotentialNodes(file: $file, origin: $origin) { readCount newCount } }';

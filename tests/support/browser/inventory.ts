import { hostAsset } from '@/domain/asset';

/** Lands what a scan saw of each host, as one of Glacis's own reports. */
export async function observe(client, observations) {
  const assets = Object.entries(observations).map(([host, seen]) => ({
    asset: hostAsset(host),
    observation: { live: true, ...seen },
    coverage: [],
  }));
  const scan = { source: 'glacis', branch: '' };
  const report = { schemaVersion: 1, target: {}, scan, assets, findings: [], coverage: [] };
  const { error } = await client.importReport(JSON.stringify(report));
  if (error) throw new Error(error);
}

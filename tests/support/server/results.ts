import { isIPv6 } from 'node:net';
import { hostAsset } from '@/domain/asset';
import { areaOf } from '@/domain/place';
import { identify } from '@/scan/identity';
import { collectResults } from '@/server/areas/scans/landing-service';
import { insertScan } from '@/server/areas/scans/scan-store';
import { transact } from '@/server/context';

const placeAt = (host, path) => ({ kind: 'url', url: `https://${isIPv6(host) ? `[${host}]` : host}${path}` });

/**
 * What a scan of one host produced. Each finding is `{ path, checkId?, risk?, item? }`, and the checks examined
 * the paths in `examined`, or by default those of the findings and `/`.
 */
export function hostResult(
  host,
  findings = [],
  { examined, checkIds = ['test-check'], login, observation } = {},
) {
  const asset = hostAsset(host);
  const paths = examined ?? ['/', ...findings.map(({ path = '/' }) => path)];
  return {
    asset,
    observation: { live: true, ...observation },
    coverage: [...new Set([...checkIds, ...findings.flatMap(({ checkId }) => checkId ?? [])])].map(
      (checkId) => ({
        checkId,
        outcome: paths.length > 0 ? 'passed' : 'not_run',
        examined: paths.map((path) => areaOf(placeAt(host, path))),
        login,
      }),
    ),
    findings: findings.map(({ path = '/', item, checkId = checkIds[0], ...rest }) =>
      identify(asset, {
        checkId,
        title: `Problem ${checkId}`,
        risk: 'HIGH',
        confidence: 'certain',
        cwe: [],
        message: `Seen at ${path}`,
        place: { ...placeAt(host, path), item },
        evidence: [],
        ...rest,
      }),
    ),
  };
}

/** Stages and seals the results as a scan of the client's, with no scanner. The server's own jobs land them. */
export async function sealResults(server, client, results, scan = {}) {
  const context = server.contextOf(client);
  const defaults = {
    title: 'Test scan',
    type: 'web',
    profile: 'Fast Scan',
    target: 'test',
    source: 'glacis',
    branch: '',
  };
  const { id } = await insertScan(context, { ...defaults, observedTime: new Date(), ...scan });
  await collectResults({ transact: (work) => transact(context, work) }, id, () => results);
  return id;
}

export async function landResults(server, client, results, scan) {
  return client.scanEnd(await sealResults(server, client, results, scan));
}

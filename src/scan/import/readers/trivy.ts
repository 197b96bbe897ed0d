import { z } from 'zod';
import { nodeAsset, type AssetRef } from '@/domain/asset';
import { has, many, part, text } from '../fields';
import { WHOLE_ASSET, type Entry, type Reader } from '../reading';
import { imageAsset, repositoryAsset } from '../targets';
import { trivyDrafts, trivyResult } from './trivy-findings';

const resources = many(
  z.object({ Namespace: text, Kind: text, Name: text, Error: text, Results: many(trivyResult) }),
);

const report = z.object({
  ArtifactName: text,
  ArtifactType: text,
  Metadata: part({ RepoURL: text }),
  Results: many(trivyResult),
  ClusterName: text,
  Resources: resources,
  Vulnerabilities: resources,
  Misconfigurations: resources,
});

type Report = z.infer<typeof report>;

function artifactOf({
  ArtifactName: name,
  ArtifactType: type,
  Metadata: { RepoURL: url },
}: Report): AssetRef | undefined {
  if (url) return repositoryAsset(url);
  if (/^[./\\]*$/.test(name)) return undefined;
  if (type === 'container_image' || type === '') return imageAsset(name);
  return type === 'repository' ? repositoryAsset(name) : nodeAsset('file', name);
}

function* assetEntries(
  asset: AssetRef | undefined,
  results: Report['Results'],
  failed = false,
): Generator<Entry> {
  yield { target: { asset, within: failed ? [] : WHOLE_ASSET } };
  for (const result of results)
    for (const draft of trivyDrafts(result)) yield { finding: { ...draft, asset } };
}

function* clusterEntries(cluster: Report): Generator<Entry> {
  for (const one of [...cluster.Resources, ...cluster.Vulnerabilities, ...cluster.Misconfigurations]) {
    const name = [cluster.ClusterName, one.Namespace, one.Kind, one.Name].filter(Boolean).join('/');
    yield* assetEntries(name ? nodeAsset('service', name) : undefined, one.Results, one.Error !== '');
  }
}

function entriesOf(document: unknown): Iterable<Entry> | undefined {
  if (has(document, 'ClusterName')) return clusterEntries(report.parse(document));
  if (has(document, 'SchemaVersion') && ('ArtifactName' in document || 'Results' in document)) {
    const parsed = report.parse(document);
    return assetEntries(artifactOf(parsed), parsed.Results);
  }
  // Before version 0.20, the report was only the list of results.
  if (!Array.isArray(document) || !has(document[0], 'Target', 'Vulnerabilities')) return undefined;
  const results = z.array(trivyResult).parse(document);
  const image = /^(\S+) \(.*\)$/.exec(results[0]?.Target ?? '')?.[1];
  return assetEntries(image ? imageAsset(image) : undefined, results);
}

export const readTrivy: Reader = (document) => {
  const entries = entriesOf(document);
  return entries && { format: 'Trivy', source: 'trivy', entries };
};

import type { AssetRef } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { has, textOf } from '../fields';
import { sourceOf, toolName } from '../names';
import { WHOLE_ASSET, type Entry, type Reader } from '../reading';
import { imageAsset, originReach, repositoryAsset } from '../targets';
import { gapOf } from './sarif-gaps';
import { sarifDraft } from './sarif-result';
import { ruleFinder } from './sarif-rules';
import { sarifLog, type SarifRun } from './sarif-schema';

function subjectOf({ versionControlProvenance, properties }: SarifRun): AssetRef | undefined {
  const repository = versionControlProvenance?.[0]?.repositoryUri;
  if (repository) return repositoryAsset(repository);
  const image = textOf(properties?.imageName);
  return image ? imageAsset(image) : undefined;
}

function* runEntries(run: SarifRun, finished: boolean): Generator<Entry> {
  const subject = subjectOf(run);
  const ruleOf = ruleFinder(run);
  const tool = toolName(run.tool.driver.name ?? '') || 'sarif';
  let onlySites = Boolean(run.results?.length);
  for (const result of run.results ?? []) {
    if (result.kind === 'pass' || result.kind === 'notApplicable' || result.baselineState === 'absent') {
      onlySites = false;
      yield { skipped: 'passed, not applicable or no longer present' };
      continue;
    }
    const draft = sarifDraft(run, result, ruleOf(result));
    yield { finding: { ...draft, tool, asset: draft.asset ?? subject } };
    if (draft.place.kind !== 'url') onlySites = false;
    else if (finished) yield { target: { asset: draft.asset, within: originReach(draft.place.url) } };
  }
  if (finished && !onlySites) yield { target: { asset: subject, within: WHOLE_ASSET } };
}

function* logEntries(runs: SarifRun[]): Generator<Entry> {
  const gap = runs.map(gapOf).find(Boolean);
  if (gap) yield gap;
  for (const run of runs) yield* runEntries(run, !gap);
}

export const readSarif: Reader = (document) => {
  if (!has(document, 'runs')) return undefined;
  const version = textOf(document.version);
  if (!version && !/sarif/i.test(textOf(document.$schema))) return undefined;
  if (version && !version.startsWith('2.'))
    throw new Refusal(`It is SARIF ${version}. Export it as SARIF 2.1.0.`);
  const runs = sarifLog.parse(document).runs ?? [];
  const source = sourceOf(
    runs.map((run) => run.tool.driver.name ?? ''),
    'sarif',
  );
  return { format: 'SARIF', source, entries: logEntries(runs) };
};

import type { AssetRef } from '@/domain/asset';
import { Refusal } from '@/domain/errors';
import { has, textOf } from '../fields';
import { sourceOf, toolName } from '../names';
import { UNFINISHED, WHOLE_ASSET, type Entry, type Reader } from '../reading';
import { imageAsset, originReach, repositoryAsset } from '../targets';
import { sarifDraft } from './sarif-result';
import { sarifLog, type SarifResult, type SarifRule, type SarifRun } from './sarif-schema';

function subjectOf({ versionControlProvenance, properties }: SarifRun): AssetRef | undefined {
  const repository = versionControlProvenance?.[0]?.repositoryUri;
  if (repository) return repositoryAsset(repository);
  const image = textOf(properties?.imageName);
  return image ? imageAsset(image) : undefined;
}

/** 3.52: a result names its rule by id or by index, in the driver or in an extension. */
function ruleFinder({
  tool: { driver, extensions },
}: SarifRun): (result: SarifResult) => SarifRule | undefined {
  const rules = [...(extensions ?? []), driver].flatMap((component) => component.rules ?? []);
  const byId = new Map(rules.map((rule) => [rule.id ?? '', rule]));
  return ({ ruleId, ruleIndex, rule }) =>
    byId.get(ruleId ?? rule?.id ?? '\0') ??
    (extensions?.[rule?.toolComponent?.index ?? -1] ?? driver).rules?.[rule?.index ?? ruleIndex ?? -1];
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
  // 3.14.23: a run with no list of results did not get as far as looking.
  const finished = runs.every(
    ({ results, invocations }) => results && !invocations?.some((one) => one.executionSuccessful === false),
  );
  if (!finished) yield UNFINISHED;
  for (const run of runs) yield* runEntries(run, finished);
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

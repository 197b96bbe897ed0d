// What the agent log says of a scan's results. What holds for many assets or checks is said once.
import { coverageTotals, isGap, isExpectedGap, summariseCoverage } from '@/domain/coverage-summary';
import type { ImportNotes } from '@/domain/import';
import { someOf } from '@/domain/scan-words';
import { counted } from '@/domain/wording';
import { maskUrl } from '@/facts/web-masking';
import type { AgentRecorder } from './agent-recorder';
import type { AssetSummary } from './staged-batch';
import type { Scan } from './tables';

const NAMED = 3;
const NAMED_CHECKS = 10;

function grouped<Item>(pairs: [string, Item][]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const [key, item] of pairs) if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  return groups;
}

function some(names: string[], limit: number): string {
  const distinct = [...new Set(names)];
  return someOf(distinct.slice(0, limit), distinct.length);
}

export function maskedTarget({ urls, target }: Scan): string {
  return urls.length > 0 ? some(urls.map(maskUrl), NAMED) : target;
}

export function logResults(recorder: AgentRecorder, summaries: AssetSummary[]): void {
  const { log } = recorder;
  const on = (targets: string[]): string => (summaries.length > 1 ? ` (${some(targets, NAMED)})` : '');
  const said = (sentencesOf: (observation: AssetSummary['observation']) => string[]): Map<string, string[]> =>
    grouped(
      summaries.flatMap(({ asset, observation }) =>
        sentencesOf(observation).map((text): [string, string] => [text, asset.key]),
      ),
    );

  const worked = said(({ logins = [] }) =>
    logins
      .filter(({ outcome }) => outcome === 'logged_in')
      .map(({ label, detail }) => `Logged in as "${label}". ${detail}`),
  );
  for (const [text, targets] of worked) log.info(text + on(targets));
  for (const [text, targets] of said(({ limits = [] }) => limits))
    if (!recorder.hasWarned(text)) log.warning(text + on(targets));
  for (const [text, targets] of said(({ app }) => (app?.unread ? [app.unread] : [])))
    log.warning(`Part of the app was not read. ${text}${on(targets)}`);

  const lines = summariseCoverage(summaries.map(({ asset, coverage }) => ({ target: asset.key, coverage })));
  const gaps = grouped(lines.filter(isGap).map((line) => [`${line.outcome} ${line.reason}`, line]));
  for (const alike of gaps.values()) {
    const [{ outcome, reason = '' } = { outcome: 'not_run' }] = alike;
    const ids = alike.map(({ checkId }) => checkId);
    const ending = outcome === 'found' ? 'ran in part' : 'did not run';
    const text = `${counted(ids.length, 'check')} ${ending}${on(alike.flatMap(({ targets }) => targets))}: ${some(ids, NAMED_CHECKS)}. ${reason}`;
    if (alike.every(isExpectedGap)) log.info(text);
    else log.warning(text);
  }
  log.info(`Results for ${counted(summaries.length, 'asset')}. ${coverageTotals(lines)}`);
}

export function logImport({ log }: AgentRecorder, notes: ImportNotes): void {
  log.info(
    `The report is of the format ${notes.format}, and holds ${counted(notes.findingCount, 'finding')}.`,
  );
  for (const { reason, count } of notes.skipped)
    log.warning(`Skipped ${counted(count, 'record')}: ${reason}`);
  for (const warning of notes.warnings) log.warning(warning);
}

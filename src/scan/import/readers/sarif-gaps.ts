import { oneLine } from '../prose';
import { UNFINISHED } from '../reading';
import { descriptorFinder } from './sarif-rules';
import type { SarifRun } from './sarif-schema';

/** Why a run's results may not be all that there are (appendix I, and 3.15). */
export function gapOf(run: SarifRun): { warning: string } | undefined {
  const invocations = run.invocations ?? [];
  if (run.externalPropertyFileReferences?.results?.length)
    return { warning: 'The tool keeps results in other files, so this report verifies no fixes.' };
  if (!run.results || invocations.some((one) => one.executionSuccessful === false)) return UNFINISHED;
  const find = descriptorFinder(run, 'notifications');
  const error = invocations
    .flatMap((one) => (one.toolExecutionNotifications ?? []).concat(one.toolConfigurationNotifications ?? []))
    .find(({ level, descriptor }) => {
      const word = level ?? find(descriptor ?? {})?.defaultConfiguration?.level;
      return word?.toLowerCase() === 'error';
    });
  if (!error) return undefined;
  const said = oneLine(error.message?.text ?? '', 200);
  return { warning: `The tool reported an error, so this report verifies no fixes. ${said}`.trim() };
}

import { CompassNorthwestRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { counted } from '@/domain/wording';
import type { Action } from '@/ui/action';
import { EmptyState } from '@/ui/states';
import { isRunning, type Run } from './runs';

const OF_STATE: Partial<Record<string, [title: string, text: string]>> = {
  confirmed: ['Nothing is confirmed yet', 'A candidate that you confirm becomes an asset.'],
  rejected: ['Nothing is rejected', 'A candidate that you reject stays here, and later runs leave it out.'],
  pruned: ['Nothing is pruned', 'A candidate is pruned while all that led to it is rejected.'],
};

interface NoCandidatesProps {
  state: string | undefined;
  run: Run | null;
  seedCount: number;
  /** Absent for someone who may not. */
  setUp?: Action;
  start: Action;
}

function wordsFor({
  state = '',
  run,
  seedCount,
  setUp,
  start,
}: NoCandidatesProps): [string, string, Action?] {
  const ofState = OF_STATE[state];
  if (ofState) return ofState;
  if (isRunning(run)) return ['Discovery is running', 'Its candidates appear here when it ends.'];
  if (seedCount === 0 && !setUp)
    return [
      'Nothing to start from',
      'Discovery starts from domains, addresses and ranges, and you can see none.',
    ];
  if (seedCount === 0)
    return [
      'Find what you expose',
      'Name one domain that is yours. Discovery follows its names, addresses and apps, and you confirm what belongs to you.',
      setUp,
    ];
  if (!run)
    return [
      'Discovery has not run yet',
      `It will start from ${counted(seedCount, 'confirmed asset')}.`,
      start,
    ];
  if (run.error || !run.endTime)
    return [
      'Nothing to review',
      'The last run failed, so this does not mean that there is nothing to find.',
      start,
    ];
  const hasGaps = run.sources.some(({ outcome }) => outcome === 'failed' || outcome === 'partial');
  const result =
    run.foundCount > 0
      ? 'Nothing from the last run still waits. Run again to go on from what you confirmed.'
      : 'The last run found no candidates.';
  return [
    'Nothing to review',
    hasGaps ? `${result} Some sources did not finish, so there may be more.` : result,
  ];
}

export function NoCandidates(props: NoCandidatesProps): ReactNode {
  const [title, text, action] = wordsFor(props);
  return (
    <EmptyState
      title={title}
      icon={<CompassNorthwestRegular />}
      action={action && { ...action, primary: true }}
    >
      {text}
    </EmptyState>
  );
}

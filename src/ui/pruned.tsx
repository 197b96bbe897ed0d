import { HistoryRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { appPruned, recordsPruned } from '@/domain/retention';
import { Link } from './link';
import { EmptyState } from './states';
import { formatDate } from './time';

interface PrunedProps {
  part: 'app' | 'records';
  time: string;
  /** Unless it is the one on screen. */
  scanId?: number;
}

export function PrunedText({ part, time, scanId }: PrunedProps): ReactNode {
  const say = part === 'app' ? appPruned : recordsPruned;
  return (
    <>
      {say(formatDate(time), scanId === undefined ? undefined : `scan ${scanId}`)}{' '}
      <Link to="/docs/organisations#retention" appearance="inline">
        About retention
      </Link>
    </>
  );
}

/** In the place of what retention removed. */
export function PrunedState(props: PrunedProps): ReactNode {
  return (
    <EmptyState title="No longer kept" icon={<HistoryRegular />}>
      <PrunedText {...props} />
    </EmptyState>
  );
}

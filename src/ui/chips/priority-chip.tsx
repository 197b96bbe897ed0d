import type { ReactNode } from 'react';
import type { Priority } from '@/domain/ticket';
import type { Tone } from '../tones';
import { Chip } from './chip';

const TONES: Record<Priority, Tone> = { P0: 'red', P1: 'orange', P2: 'yellow', P3: 'blue' };

interface PriorityChipProps {
  priority: Priority;
  /** Why it has this priority; shown on hover. */
  reason?: string;
}

export function PriorityChip({ priority, reason }: PriorityChipProps): ReactNode {
  return (
    <Chip tone={TONES[priority]} title={reason}>
      {priority}
    </Chip>
  );
}

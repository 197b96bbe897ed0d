import type { ReactNode } from 'react';
import type { TrialState } from '@/domain/ui-rule';
import { Chip } from '@/ui/chips/chip';
import type { Tone } from '@/ui/tones';

const LOOKS: Record<TrialState | 'skipped', [string, Tone]> = {
  waiting: ['Waiting', 'grey'],
  running: ['Running', 'blue'],
  passed: ['Passed', 'green'],
  failed: ['Failed', 'red'],
  stopped: ['Stopped', 'grey'],
  skipped: ['Skipped', 'yellow'],
};

export const isUnderWay = (state: TrialState | undefined): boolean =>
  state === 'waiting' || state === 'running';

/** For a trial run, or one of its steps. */
export function TrialChip({ state }: { state: keyof typeof LOOKS }): ReactNode {
  const [label, tone] = LOOKS[state];
  return <Chip tone={tone}>{label}</Chip>;
}

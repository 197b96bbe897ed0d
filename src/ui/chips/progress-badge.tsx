import {
  ArrowSyncRegular,
  CheckmarkCircleRegular,
  ClockRegular,
  ErrorCircleRegular,
  type FluentIcon,
  ProhibitedRegular,
  RecordStopRegular,
  WarningRegular,
} from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import type { Tone } from '../tones';
import { Chip } from './chip';

const LOOKS = new Map<string, [label: string, tone: Tone, icon: FluentIcon]>([
  ['done', ['Done', 'green', CheckmarkCircleRegular]],
  ['in_progress', ['Running', 'blue', ArrowSyncRegular]],
  ['not_started', ['Queued', 'grey', ClockRegular]],
  ['stopped', ['Stopped', 'yellow', RecordStopRegular]],
  ['error', ['Error', 'red', ErrorCircleRegular]],
  ['disabled', ['Disabled', 'grey', ProhibitedRegular]],
]);

export function progressLabel(progress: string): string {
  return LOOKS.get(progress.toLowerCase())?.[0] ?? progress;
}

export function ProgressBadge({ progress }: { progress: string }): ReactNode {
  const look = LOOKS.get(progress.toLowerCase());
  if (!look) return <Chip tone="yellow" icon={<WarningRegular aria-label="Unknown progress" />} />;
  const [label, tone, Icon] = look;
  return (
    <Chip tone={tone} icon={<Icon />}>
      {label}
    </Chip>
  );
}

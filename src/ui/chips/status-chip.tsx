import {
  ArrowRepeatAllRegular,
  CheckmarkCircleRegular,
  CheckmarkRegular,
  CircleHalfFillRegular,
  ClockRegular,
  DismissCircleRegular,
  type FluentIcon,
  LockClosedRegular,
  PauseCircleRegular,
  PersonRegular,
  QuestionCircleRegular,
  RecordRegular,
  ShieldCheckmarkRegular,
} from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { STATUS_LABELS } from '@/domain/ticket';
import type { Tone } from '../tones';
import { Chip } from './chip';

type Look = [label: string, tone: Tone, icon: FluentIcon];

const LOOKS = new Map<string | undefined, Look>([
  ['OPEN', [STATUS_LABELS.OPEN, 'blue', RecordRegular]],
  ['REOPEN', [STATUS_LABELS.REOPEN, 'orange', ArrowRepeatAllRegular]],
  ['FIXED', [STATUS_LABELS.FIXED, 'teal', CheckmarkRegular]],
  ['FIXED_VERIFIED', [STATUS_LABELS.FIXED_VERIFIED, 'green', ShieldCheckmarkRegular]],
  ['FALSE_POSITIVE', [STATUS_LABELS.FALSE_POSITIVE, 'grey', DismissCircleRegular]],
  ['EXCEPTION', [STATUS_LABELS.EXCEPTION, 'purple', PauseCircleRegular]],
  ['CLOSED', [STATUS_LABELS.CLOSED, 'grey', LockClosedRegular]],
  ['IN_PROGRESS', ['In progress', 'teal', CircleHalfFillRegular]],
  ['RESOLVED', ['Resolved', 'green', CheckmarkCircleRegular]],
  ['PENDING', ['Pending', 'yellow', ClockRegular]],
  ['ASSIGNED', ['Assigned', 'purple', PersonRegular]],
]);
const UNKNOWN: Look = ['Unknown', 'grey', QuestionCircleRegular];

/** A ticket's status, or one of the status words of other tables, in any letter case. */
export function StatusChip({ status }: { status: string | null | undefined }): ReactNode {
  const [label, tone, Icon] = LOOKS.get(status?.toUpperCase().replace(' ', '_')) ?? UNKNOWN;
  return (
    <Chip tone={tone} icon={<Icon />}>
      {label}
    </Chip>
  );
}

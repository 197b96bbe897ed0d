import { ClockAlarmRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { isOpen } from '@/domain/ticket';
import { Chip } from '@/ui/chips/chip';
import { Muted } from '@/ui/detail-frame';
import { formatRelative } from '@/ui/time';
import { formatDay } from './days';
import type { TicketRow } from './ticket-queries';

export function Deadline({
  ticket,
}: {
  ticket: Pick<TicketRow, 'status' | 'dueDate' | 'withinSlo'>;
}): ReactNode {
  const { status, dueDate, withinSlo } = ticket;
  if (!dueDate) return null;
  if (!isOpen(status)) return withinSlo ? null : <Muted>Was late</Muted>;
  if (withinSlo) return <span title={formatRelative(dueDate)}>{formatDay(dueDate)}</span>;
  return (
    <Chip tone="red" icon={<ClockAlarmRegular />} title={`Was due on ${formatDay(dueDate)}`}>
      Overdue
    </Chip>
  );
}

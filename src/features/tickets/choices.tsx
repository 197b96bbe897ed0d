import { type Priority, PRIORITIES, TICKET_STATUSES, type TicketStatus } from '@/domain/ticket';
import { PriorityChip } from '@/ui/chips/priority-chip';
import { StatusChip } from '@/ui/chips/status-chip';
import { type Colleague, useColleagues } from './colleagues';
import { Person } from './person';
import type { Choice } from './picker';

/** Only a scan or a retest verifies. An exception stays on offer, since making it again renews it. */
export function statusChoices(choose: (status: TicketStatus) => void, current?: TicketStatus): Choice[] {
  return TICKET_STATUSES.filter(
    (status) => status !== 'FIXED_VERIFIED' && (status !== current || status === 'EXCEPTION'),
  ).map((status) => ({ id: status, content: <StatusChip status={status} />, choose: () => choose(status) }));
}

export function priorityChoices(choose: (priority: Priority) => void): Choice[] {
  return PRIORITIES.map((priority) => ({
    id: priority,
    content: <PriorityChip priority={priority} />,
    choose: () => choose(priority),
  }));
}

export function useAssigneeChoices(choose: (user: Colleague | null) => void): Choice[] {
  return [null, ...useColleagues()].map((user) => ({
    id: user?.email ?? '',
    content: <Person user={user} fallback="Nobody" />,
    choose: () => choose(user),
  }));
}

import { FREE_TEXT } from '@/domain/filter';
import { STATUS_LABELS } from '@/domain/ticket';
import { EXCEPTIONS_PATH } from '@/domain/ticket-links';
import type { SearchArea } from '@/ui/search-area';

export const DECISION_KINDS = ['EXCEPTION', 'FALSE_POSITIVE'] as const;
export const DECISION_STATES = ['PENDING', 'ACTIVE', 'EXPIRED', 'REJECTED', 'WITHDRAWN'] as const;

export const STATE_LABELS: Record<(typeof DECISION_STATES)[number], string> = {
  PENDING: 'Awaits approval',
  ACTIVE: 'In force',
  EXPIRED: 'Expired',
  REJECTED: 'Rejected',
  WITHDRAWN: 'Withdrawn',
};

export const REGISTER_SEARCH: SearchArea = {
  context: 'ExceptionsSearch',
  noun: 'exceptions',
  path: EXCEPTIONS_PATH,
  within: EXCEPTIONS_PATH,
  permission: 'READ',
  fields: [
    { name: FREE_TEXT, label: 'Ticket or reason', type: 'string' },
    {
      name: 'state',
      label: 'State',
      type: 'multi-select',
      options: DECISION_STATES.map((value) => ({ value, label: STATE_LABELS[value] })),
    },
    {
      name: 'kind',
      label: 'Kind',
      type: 'multi-select',
      options: DECISION_KINDS.map((value) => ({ value, label: STATUS_LABELS[value] })),
    },
  ],
};

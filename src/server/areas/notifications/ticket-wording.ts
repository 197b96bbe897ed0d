import type { NotificationLevel } from '@/domain/notification';
import { ticketPath } from '@/domain/ticket';
import { EXCEPTIONS_PATH, STILL_OPEN, TICKETS_PATH, ticketsPath } from '@/domain/ticket-links';
import { counted } from '@/domain/wording';
import type { DecisionStep, NewsKind } from '../tickets/events';
import type { Notice } from './store';
import type { NewsTicket } from './ticket-store';

export type Topic = NewsKind | DecisionStep;

const NAMED_KEYS = 5;

interface Wording {
  level: NotificationLevel;
  /** `what` is a key, or a count such as "3 tickets". */
  say(what: string, by: string): string;
  /** Where news of several tickets leads. */
  list: string;
}

const WORDINGS: Record<Topic, Wording> = {
  assigned: {
    level: 'info',
    say: (what, by) => `${by} assigned ${what} to you`,
    list: ticketsPath({ me: '' }),
  },
  mentioned: { level: 'info', say: (what, by) => `${by} mentioned you in ${what}`, list: TICKETS_PATH },
  'given-item': {
    level: 'info',
    say: (what, by) => `${by} gave you a checklist item in ${what}`,
    list: TICKETS_PATH,
  },
  reopened: {
    level: 'warning',
    say: (what, by) => `${by} reopened ${what}`,
    list: ticketsPath({ status: 'REOPEN' }),
  },
  'nearly-due': {
    level: 'warning',
    say: (what) => `The deadline is near for ${what}`,
    list: ticketsPath({ ...STILL_OPEN, deadline: '', slo: 'true', sort: 'dueDate' }),
  },
  overdue: {
    level: 'error',
    say: (what) => `The deadline has passed for ${what}`,
    list: ticketsPath({ ...STILL_OPEN, slo: 'false' }),
  },
  'approval-asked': {
    level: 'warning',
    say: (what, by) => `${by} asks for approval to dismiss findings of ${what}`,
    list: EXCEPTIONS_PATH,
  },
  approved: {
    level: 'info',
    say: (what, by) => `${by} approved your request on ${what}`,
    list: EXCEPTIONS_PATH,
  },
  rejected: {
    level: 'warning',
    say: (what, by) => `${by} rejected your request on ${what}`,
    list: EXCEPTIONS_PATH,
  },
  'exception-ending': {
    level: 'warning',
    say: (what) => `An exception ends soon on ${what}`,
    list: EXCEPTIONS_PATH,
  },
};

/** One notice, however many tickets it is about. */
export function noticeOf(topic: Topic, tickets: NewsTicket[], by: string): Notice {
  const wording = WORDINGS[topic];
  const { level } = wording;
  const [only] = tickets;
  if (only && tickets.length === 1)
    return { level, message: `${wording.say(only.key, by)}: ${only.title}`, path: ticketPath(only.key) };
  const keys = tickets
    .slice(0, NAMED_KEYS)
    .map(({ key }) => key)
    .join(', ');
  const more = tickets.length > NAMED_KEYS ? ' and more' : '';
  return {
    level,
    message: `${wording.say(counted(tickets.length, 'ticket'), by)}: ${keys}${more}`,
    path: wording.list,
  };
}

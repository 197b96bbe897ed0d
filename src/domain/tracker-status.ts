// Which side gives way, judged from how both stand now and how they stood when they last agreed.
import { isDismissal, isOpen, type TicketStatus } from './ticket';
import type { IssueState } from './tracker';

export interface TicketStanding {
  status: TicketStatus;
  reopenCount: number;
}

function issueStateFor(status: TicketStatus): IssueState {
  return isOpen(status) ? 'OPEN' : isDismissal(status) ? 'DECLINED' : 'DONE';
}

/** The count shows a ticket that was closed and reopened between two looks. */
export function hasMoved(before: TicketStanding, now: TicketStanding): boolean {
  if (before.reopenCount !== now.reopenCount) return true;
  return before.status !== now.status && !(isOpen(before.status) && isOpen(now.status));
}

/** What a ticket does when only its issue has moved. */
export type Following = 'FIX' | 'REOPEN' | 'ASK_EXCEPTION';

export function following(status: TicketStatus, issue: IssueState): Following | undefined {
  switch (issue) {
    case 'OPEN':
      return isOpen(status) ? undefined : 'REOPEN';
    case 'DONE':
      return isOpen(status) ? 'FIX' : undefined;
    case 'DECLINED':
      return isOpen(status) || status === 'FIXED' ? 'ASK_EXCEPTION' : undefined;
  }
}

/** Where the issue must go when the ticket has moved. A closed issue is never closed again in another way. */
export function transitionFor(status: TicketStatus, issue: IssueState): IssueState | undefined {
  return isOpen(status) === (issue === 'OPEN') ? undefined : issueStateFor(status);
}

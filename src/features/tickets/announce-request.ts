import { isDismissal, type TicketStatus } from '@/domain/ticket';
import { alerts } from '@/ui/alerts';

/** A dismissal that left the status as it was has become a request. */
export function announceIfRequest(asked: TicketStatus | null | undefined, got: TicketStatus): void {
  if (asked && isDismissal(asked) && asked !== got) alerts.info('Sent for approval by a second person.');
}

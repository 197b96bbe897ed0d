import type { EventType } from '../../queue/definition';

/** Someone registered without an invitation, and so has an empty organisation. */
export const newcomerRegistered: EventType<{ userId: number }> = { name: 'account.newcomer-registered' };

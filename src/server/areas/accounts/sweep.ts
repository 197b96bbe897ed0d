import { HOUR_MS } from '@/domain/time-zone';
import type { Schedule } from '../../queue/definition';
import { LINK_HOURS } from './account-link';
import { deleteIdleSessions } from './token-store';

/** For so long after its end, a link can still say why it does not work. */
const LINK_MEMORY_HOURS = 30 * 24;

const hoursAgo = (hours: number): Date => new Date(Date.now() - hours * HOUR_MS);

export const sweepAccounts: Schedule = {
  name: 'sweep-accounts',
  cron: '29 * * * *',
  async run({ db }) {
    await deleteIdleSessions({ db });
    await db.deleteFrom('accountLink').where('expiryTime', '<', hoursAgo(LINK_MEMORY_HOURS)).execute();
    // The extra hour is for a mail that went out late.
    await db
      .deleteFrom('registration')
      .where('createdTime', '<', hoursAgo(LINK_HOURS.activation + 1))
      .execute();
  },
};

import { clipped } from '@/domain/wording';
import { requirePermission } from '../../access';
import { audit } from '../../audit';
import { transact, type Context } from '../../context';
import type { Page } from '../../db/paging';
import { sendMail } from '../../mail';
import * as store from './store';

export type { Notice } from './store';

const MAX_SUBJECT_LENGTH = 120;

/** Tells members something in the portal, on the extension's badge and, with `email`, by mail. */
export async function notify(
  context: Context,
  userIds: number[],
  notice: store.Notice & { email?: boolean },
): Promise<void> {
  const addresses = await store.insertNotifications(context, userIds, notice);
  if (!notice.email) return;
  const subject = clipped(notice.message, MAX_SUBJECT_LENGTH);
  const text = `${notice.message}\n\n${context.platform.publicUrl}${notice.path ?? ''}\n`;
  for (const to of addresses) await sendMail(context, { to, subject: `[Glacis] ${subject}`, text });
}

export function listNotifications(
  context: Context,
  filter: store.NotificationFilter,
): Promise<Page<store.Notification>> {
  requirePermission(context.access, 'SELF_READ_WRITE');
  return store.listUnacknowledged(context, filter);
}

/** With no ids, all of the caller's. */
export function acknowledgeNotifications(outer: Context, ids?: number[] | null): Promise<void> {
  requirePermission(outer.access, 'SELF_READ_WRITE');
  return transact(outer, async (context) => {
    await store.acknowledge(context, ids);
    await audit(context, 'notification.acknowledge', { ids: ids ?? 'all' });
  });
}

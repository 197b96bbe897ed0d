import { requirePermission } from '../../../access';
import type { Context } from '../../../context';
import { checkedRetention } from '../../accounts/organisation-settings-service';
import { dueApps } from './app-store';
import type { Retention } from './policy-store';
import { countDueScans } from './record-store';

export interface RetentionPreview {
  appCount: number;
  appBytes: number;
  scanCount: number;
}

export async function previewRetention(
  context: Context,
  wanted: Partial<Retention>,
): Promise<RetentionPreview> {
  requirePermission(context.access, 'ADMIN');
  const appDays = checkedRetention(wanted.appRetentionDays ?? null);
  const recordDays = checkedRetention(wanted.recordRetentionDays ?? null);
  const apps = appDays === null ? [] : await dueApps(context, appDays);
  return {
    appCount: apps.length,
    appBytes: apps.reduce((sum, { size }) => sum + size, 0),
    scanCount: recordDays === null ? 0 : await countDueScans(context, recordDays),
  };
}

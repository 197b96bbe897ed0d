import type { ReactNode } from 'react';
import { JobList } from '@/features/jobs/job-list';
import { useRunningJobs } from '@/features/jobs/running-jobs';
import { NotificationList } from '@/features/notifications/notification-list';
import { usePanelStyles } from './panel-styles';

export function NotificationsTab(): ReactNode {
  const styles = usePanelStyles();
  return (
    <div className={styles.page}>
      <h1 className={styles.title}>Notifications</h1>
      <JobList jobs={useRunningJobs() ?? []} />
      <NotificationList />
    </div>
  );
}

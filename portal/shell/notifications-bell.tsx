import {
  Button,
  CounterBadge,
  DrawerBody,
  DrawerHeader,
  DrawerHeaderTitle,
  makeStyles,
  OverlayDrawer,
  Spinner,
  useRestoreFocusSource,
  useRestoreFocusTarget,
} from '@fluentui/react-components';
import { AlertRegular, DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { JobList } from '@/features/jobs/job-list';
import { useRunningJobs } from '@/features/jobs/running-jobs';
import { NotificationList } from '@/features/notifications/notification-list';
import { useNotificationCount } from '@/features/notifications/notifications';
import { useOffer } from '@/ui/action';
import { useOpenForVisit } from './use-open-for-visit';

const useStyles = makeStyles({
  bell: { position: 'relative', display: 'flex' },
  count: { position: 'absolute', top: '-1px', right: '-2px', pointerEvents: 'none' },
  busy: { position: 'absolute', top: '2px', left: '2px', pointerEvents: 'none' },
  drawer: { width: '600px' },
});

export function NotificationsBell(): ReactNode {
  const styles = useStyles();
  const [open, setOpen] = useOpenForVisit();
  const count = useNotificationCount();
  const jobs = useRunningJobs() ?? [];
  useOffer([
    { label: 'Show notifications', icon: <AlertRegular />, general: true, run: () => setOpen(true) },
  ]);
  const label = ['Notifications', count && `${count} new`, jobs.length && `${jobs.length} running`]
    .filter(Boolean)
    .join(', ');

  return (
    <span className={styles.bell}>
      <Button
        appearance="subtle"
        icon={<AlertRegular />}
        aria-label={label}
        title={label}
        onClick={() => setOpen(true)}
        {...useRestoreFocusTarget()}
      />
      {jobs.length > 0 && <Spinner size="small" className={styles.busy} aria-hidden />}
      {count > 0 && (
        <CounterBadge size="small" color="danger" count={count} className={styles.count} aria-hidden />
      )}
      <OverlayDrawer
        position="end"
        className={styles.drawer}
        open={open}
        onOpenChange={() => setOpen(false)}
        {...useRestoreFocusSource()}
      >
        <DrawerHeader>
          <DrawerHeaderTitle
            action={
              <Button
                appearance="subtle"
                icon={<DismissRegular />}
                aria-label="Close"
                onClick={() => setOpen(false)}
              />
            }
          >
            Notifications
          </DrawerHeaderTitle>
        </DrawerHeader>
        <DrawerBody>
          <JobList jobs={jobs} />
          <NotificationList />
        </DrawerBody>
      </OverlayDrawer>
    </span>
  );
}

import { makeStyles } from '@fluentui/react-components';
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { JobMonitor } from '@/features/jobs/job-monitor';
import { useNotificationCount } from '@/features/notifications/notifications';
import { LoadingState } from '@/ui/states';
import { OutageNotice } from '../outage-notice';
import { useStored } from '../page-host';
import { SiteTab } from '../site/site-tab';
import { useFollowed } from './active-tab';
import { NotificationsTab } from './notifications-tab';
import { type PanelTab, TAB_NAMES, TabBar } from './tab-bar';
import { useWorkerNews } from './worker-news';

const Welcome = lazy(async () => ({ default: (await import('../pairing/welcome')).Welcome }));

const VIEWS: Record<PanelTab, ComponentType> = {
  site: SiteTab,
  inspect: lazy(async () => ({ default: (await import('../inspect/inspect-tab')).InspectTab })),
  record: lazy(async () => ({ default: (await import('../record/record-tab')).RecordTab })),
  copilot: lazy(async () => ({ default: (await import('./copilot-tab')).CopilotTab })),
  notifications: NotificationsTab,
};

const useStyles = makeStyles({
  frame: { display: 'flex', flexDirection: 'column', height: '100dvh' },
  notice: { margin: '10px 14px 0' },
  main: { flexGrow: 1, minHeight: 0 },
  view: { height: '100%', overflowY: 'auto' },
});

function PairedPanel(): ReactNode {
  const styles = useStyles();
  const [selected, select] = useState<PanelTab>('site');
  useEffect(() => useFollowed.subscribe(({ asked }) => asked !== undefined && select('site')), []);
  const unseen = useNotificationCount();
  useWorkerNews(unseen);
  const serverAnswers = useStored(({ outage }) => !outage);
  const View = VIEWS[selected];
  return (
    <div className={styles.frame}>
      <TabBar selected={selected} onSelect={select} unseen={unseen} />
      <OutageNotice className={styles.notice} />
      <main className={styles.main}>
        <div key={selected} role="tabpanel" aria-label={TAB_NAMES[selected]} className={styles.view}>
          <Suspense fallback={<LoadingState />}>
            <View />
          </Suspense>
        </div>
      </main>
      {serverAnswers && <JobMonitor />}
    </div>
  );
}

export function Panel(): ReactNode {
  const paired = useStored(({ pairing }) => pairing !== undefined);
  return <Suspense>{paired ? <PairedPanel /> : <Welcome />}</Suspense>;
}

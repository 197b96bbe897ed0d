import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { LEARNING_PATH, PRACTICE_PATH, VIDEOS_PATH } from '@/domain/learning';
import { PageHeader } from '@/ui/page-header';
import { TabBar } from '@/ui/tab-bar';

const TABS = {
  [LEARNING_PATH]: ['Lessons', 'How Glacis works, a few minutes at a time.'],
  [PRACTICE_PATH]: [
    'Practice scans',
    'Real scans of samples with flaws on purpose. Only you see them, and they add nothing to your assets, tickets or plan.',
  ],
  [VIDEOS_PATH]: [
    'Videos',
    'Short walk-throughs, recorded from the product. They have captions and no sound.',
  ],
};

const useStyles = makeStyles({ tabs: { marginBottom: '16px' } });

export function LearningHeader({ path }: { path: keyof typeof TABS }): ReactNode {
  const host = useHost();
  return (
    <>
      <PageHeader title="Learning Center" description={TABS[path][1]} />
      <TabBar
        label="Learning Center"
        className={useStyles().tabs}
        tabs={Object.entries(TABS).map(([id, [label]]) => ({ id, label }))}
        selected={path}
        onSelect={(to) => host.openLink(to)}
      />
    </>
  );
}

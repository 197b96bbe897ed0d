import { Button, CounterBadge, makeStyles, Spinner, Tab, TabList, tokens } from '@fluentui/react-components';
import { AlertRegular, RecordRegular, SettingsRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import browser from 'webextension-polyfill';
import { useRunningJobs } from '@/features/jobs/running-jobs';

export const TAB_NAMES = {
  site: 'This site',
  inspect: 'Inspect',
  record: 'Record',
  copilot: 'Copilot',
  notifications: 'Notifications',
};

export type PanelTab = keyof typeof TAB_NAMES;

/** Firefox opens its sidebar at about 240 px. The options are in the browser's own menu too. */
const CRAMPED = '@media (max-width: 299px)';
/** Below this, Record has room only for its icon. */
const TIGHT = '@media (max-width: 359px)';

const useStyles = makeStyles({
  bar: {
    display: 'flex',
    alignItems: 'center',
    padding: '4px 6px 0',
    borderBottom: `1px solid ${tokens.colorNeutralStroke2}`,
  },
  tabs: { flexGrow: 1, [CRAMPED]: { '& > button': { paddingLeft: '2px', paddingRight: '2px' } } },
  options: { [CRAMPED]: { display: 'none' } },
  word: { [TIGHT]: { display: 'none' } },
  sign: { display: 'none', [TIGHT]: { display: 'block' } },
  bell: { marginLeft: 'auto' },
  count: { [CRAMPED]: { position: 'absolute', top: 0, right: '-4px' } },
  marks: { display: 'flex', alignItems: 'center', gap: '3px', height: '20px' },
});

interface TabBarProps {
  selected: PanelTab;
  onSelect: (tab: PanelTab) => void;
  unseen: number;
}

export function TabBar({ selected, onSelect, unseen }: TabBarProps): ReactNode {
  const styles = useStyles();
  const busy = Boolean(useRunningJobs()?.length);
  return (
    <header className={styles.bar}>
      <TabList
        size="small"
        className={styles.tabs}
        selectedValue={selected}
        onTabSelect={(_event, { value }) => onSelect(value as PanelTab)}
      >
        <Tab value="site">{TAB_NAMES.site}</Tab>
        <Tab value="inspect">{TAB_NAMES.inspect}</Tab>
        <Tab value="record" title={TAB_NAMES.record} aria-label={TAB_NAMES.record}>
          <span className={styles.word}>{TAB_NAMES.record}</span>
          <RecordRegular className={styles.sign} fontSize={18} />
        </Tab>
        <Tab value="copilot">{TAB_NAMES.copilot}</Tab>
        <Tab
          value="notifications"
          className={styles.bell}
          title={TAB_NAMES.notifications}
          aria-label={unseen > 0 ? `${TAB_NAMES.notifications}, ${unseen} new` : TAB_NAMES.notifications}
        >
          <span className={styles.marks} aria-hidden>
            {busy ? <Spinner size="extra-tiny" /> : <AlertRegular fontSize={18} />}
            {unseen > 0 && <CounterBadge size="small" className={styles.count} count={unseen} />}
          </span>
        </Tab>
      </TabList>
      <Button
        appearance="subtle"
        size="small"
        icon={<SettingsRegular fontSize={18} />}
        className={styles.options}
        title="Options"
        onClick={() => browser.runtime.openOptionsPage()}
      />
    </header>
  );
}

import { makeStyles, mergeClasses, Tab, TabList } from '@fluentui/react-components';
import type { ReactElement, ReactNode } from 'react';
import { PHONE } from './theme';

const useStyles = makeStyles({
  bar: { flexWrap: 'wrap', flexShrink: 1 },
  // The first label lines up with the text above it.
  medium: {
    marginLeft: '-10px',
    '& .fui-Tab': { paddingBlock: '8px 10px' },
    [PHONE]: {
      marginLeft: '-5px',
      '& .fui-Tab__icon': { display: 'none' },
      '& .fui-Tab': { columnGap: 0, paddingInline: '5px' },
    },
  },
  small: { marginLeft: '-6px' },
});

interface TabBarProps<Id extends string> {
  label: string;
  tabs: readonly { id: Id; label: ReactNode; icon?: ReactElement }[];
  selected: Id | undefined;
  onSelect: (id: Id) => void;
  /** `small` suits the filters of a list. */
  size?: 'small' | 'medium';
  className?: string;
}

export function TabBar<Id extends string>(props: TabBarProps<Id>): ReactNode {
  const { tabs, selected, onSelect, size = 'medium', className } = props;
  const styles = useStyles();
  return (
    <TabList
      aria-label={props.label}
      size={size}
      className={mergeClasses(styles.bar, styles[size], className)}
      selectedValue={selected ?? null}
      onTabSelect={(_event, { value }) => onSelect(value as Id)}
    >
      {tabs.map(({ id, label, icon }) => (
        <Tab key={id} value={id} icon={icon}>
          {label}
        </Tab>
      ))}
    </TabList>
  );
}

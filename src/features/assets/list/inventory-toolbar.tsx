import { makeStyles, Tab, TabList, ToggleButton, tokens } from '@fluentui/react-components';
import { FlowchartRegular, MapRegular, TextBulletListRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { valuesOf } from '@/domain/filter';
import { useOffer } from '@/ui/action';
import { Row } from '@/ui/detail-frame';
import type { ListProps } from '../list-props';
import { useAssetCounts } from './use-asset-counts';

const STATUS = 'assets.status';
const STATUSES = [
  ['total', 'All Assets'],
  ['live', 'Live Assets'],
  ['dead', 'Dead Assets'],
] as const;

export const DISPLAYS = [
  { id: 'list', label: 'List', Icon: TextBulletListRegular },
  { id: 'graph', label: 'Graph', Icon: FlowchartRegular },
  { id: 'map', label: 'Map', Icon: MapRegular },
] as const;
export type Display = (typeof DISPLAYS)[number]['id'];

const useStyles = makeStyles({
  statuses: { flexGrow: 1, flexWrap: 'wrap', marginLeft: '-6px' },
  count: { fontWeight: tokens.fontWeightRegular, color: tokens.colorNeutralForeground3 },
  toggle: { minWidth: 0 },
});

interface InventoryToolbarProps extends Pick<ListProps, 'filters' | 'setFilters'> {
  display: Display;
  onDisplay: (display: Display) => void;
}

export function InventoryToolbar({
  filters,
  setFilters,
  display,
  onDisplay,
}: InventoryToolbarProps): ReactNode {
  const styles = useStyles();
  const others = filters.filter(({ name }) => name !== STATUS);
  const counts = useAssetCounts(others);
  useOffer(
    DISPLAYS.filter(({ id }) => id !== display).map(({ id, Icon }) => ({
      label: `Show the ${id}`,
      icon: <Icon />,
      shortcut: id[0],
      run: () => onDisplay(id),
    })),
  );
  return (
    <Row>
      <TabList
        size="small"
        aria-label="Status"
        className={styles.statuses}
        selectedValue={valuesOf(filters, STATUS)[0] ?? 'total'}
        onTabSelect={(_event, { value }) =>
          setFilters(value === 'total' ? others : [...others, { name: STATUS, value: String(value) }])
        }
      >
        {STATUSES.map(([status, label]) => (
          <Tab key={status} value={status}>
            {label} <span className={styles.count}>{counts?.[status].toLocaleString('en')}</span>
          </Tab>
        ))}
      </TabList>
      <Row gap={2}>
        {DISPLAYS.map(({ id, label, Icon }) => (
          <ToggleButton
            key={id}
            size="small"
            appearance={display === id ? 'secondary' : 'subtle'}
            className={styles.toggle}
            title={`Show the ${id} (${label[0]})`}
            icon={<Icon />}
            checked={display === id}
            onClick={() => onDisplay(id)}
          >
            {label}
          </ToggleButton>
        ))}
      </Row>
    </Row>
  );
}

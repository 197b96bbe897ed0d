import { makeStyles } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { valuesOf } from '@/domain/filter';
import { Row } from '@/ui/detail-frame';
import { DisplaySwitch } from '@/ui/display-switch';
import { TabBar } from '@/ui/tab-bar';
import { TabCount } from '@/ui/tab-count';
import type { ListProps } from '../list-props';
import { useAssetCounts } from './use-asset-counts';

const STATUS = 'assets.status';
const STATUSES = [
  ['total', 'All Assets'],
  ['live', 'Live Assets'],
  ['dead', 'Dead Assets'],
] as const;

export const DISPLAYS = ['list', 'graph', 'map'] as const;
type Display = (typeof DISPLAYS)[number];

const useStyles = makeStyles({ statuses: { flexGrow: 1 } });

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
  return (
    <Row>
      <TabBar
        size="small"
        label="Status"
        className={styles.statuses}
        tabs={STATUSES.map(([id, label]) => ({ id, label: <TabCount label={label} count={counts?.[id]} /> }))}
        selected={valuesOf(filters, STATUS)[0] ?? 'total'}
        onSelect={(value) => setFilters(value === 'total' ? others : [...others, { name: STATUS, value }])}
      />
      <DisplaySwitch displays={DISPLAYS} value={display} onChange={onDisplay} />
    </Row>
  );
}

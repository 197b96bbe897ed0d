import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { ASSET_KIND_LABELS } from '@/domain/asset';
import { type Filter, valuesOf } from '@/domain/filter';
import { PlatformIcon } from '@/ui/chips/platform-chip';
import type { ListProps } from '../list-props';
import { useAssetCounts } from './use-asset-counts';

const KINDS = ['domain', 'ipv4', 'ipv6', 'android', 'ios', 'node'] as const;

const useStyles = makeStyles({
  tiles: { display: 'grid', gridTemplateColumns: 'repeat(auto-fit, minmax(82px, 1fr))', gap: '8px' },
  tile: {
    display: 'grid',
    gap: '2px',
    padding: '9px 10px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    font: 'inherit',
    textAlign: 'start',
    color: 'inherit',
    backgroundColor: tokens.colorNeutralBackground1,
    cursor: 'pointer',
    ':hover': { border: `1px solid ${tokens.colorBrandStroke1}` },
  },
  chosen: { border: `1px solid ${tokens.colorBrandStroke1}`, backgroundColor: tokens.colorBrandBackground2 },
  label: {
    display: 'flex',
    alignItems: 'center',
    gap: '5px',
    fontSize: tokens.fontSizeBase200,
    color: tokens.colorNeutralForeground2,
  },
  count: { minHeight: '24px', fontSize: '18px', lineHeight: '24px', fontWeight: tokens.fontWeightSemibold },
});

/** The counts ignore the filter by type, so that each says what a click on it would show. */
export function TypeCounts({ filters, setFilters }: Pick<ListProps, 'filters' | 'setFilters'>): ReactNode {
  const styles = useStyles();
  const others = filters.filter(({ name }) => !/^!?(type|node)$/.test(name));
  const counts = useAssetCounts(others);
  const tile = (label: ReactNode, count: number | undefined, chosen: boolean, added: Filter[]): ReactNode => (
    <button
      key={added[0]?.value}
      type="button"
      aria-pressed={chosen}
      className={mergeClasses(styles.tile, chosen && styles.chosen)}
      onClick={() => setFilters(chosen ? others : [...others, ...added])}
    >
      <span className={styles.label}>{label}</span>{' '}
      <span className={styles.count}>{count?.toLocaleString('en')}</span>
    </button>
  );
  return (
    <div role="group" aria-label="Assets by type" className={styles.tiles}>
      {tile('All types', counts?.total, others.length === filters.length, [])}
      {KINDS.map((kind) =>
        tile(
          <>
            <PlatformIcon platform={kind} />
            {ASSET_KIND_LABELS[kind]}
          </>,
          counts?.[kind],
          valuesOf(filters, 'type').includes(kind),
          [{ name: 'type', value: kind }],
        ),
      )}
    </div>
  );
}

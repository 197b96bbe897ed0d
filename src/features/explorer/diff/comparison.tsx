import { makeStyles, Select } from '@fluentui/react-components';
import { BranchCompareRegular } from '@fluentui/react-icons';
import type { ComponentType, ReactNode } from 'react';
import { numberIn } from '@/domain/explorer-address';
import { PrunedState } from '@/ui/pruned';
import { EmptyState, Loaded } from '@/ui/states';
import { formatDate } from '@/ui/time';
import { useExplorer } from '../explorer-context';
import { useIdeQuery } from '../use-ide-query';
import type { ViewProps } from '../view';
import { type OtherScan, OtherScansQuery, usualOther } from './diff-queries';

export interface ComparisonProps extends ViewProps {
  otherId: number;
  /** The control that picks the other scan. */
  chooser: ReactNode;
}

const useStyles = makeStyles({
  select: { maxWidth: '260px', '& select': { minWidth: 0, textOverflow: 'ellipsis' } },
});

function labelOf({ id, version, branch, createdTime }: OtherScan): string {
  return [`With scan ${id}`, version, branch, formatDate(createdTime)].filter(Boolean).join(' · ');
}

/** Settles which scan this one is compared with: the address's `with`, or the previous scan of the app. */
export function Comparison({
  View,
  ...props
}: ViewProps & { View: ComponentType<ComparisonProps> }): ReactNode {
  const { scanId, address } = props;
  const styles = useStyles();
  const { scan, replace } = useExplorer();
  const query = useIdeQuery(OtherScansQuery, { scanId });
  const others =
    query.data?.scan.comparableScans.filter(
      ({ ide, assetType }) => ide.hasApp && assetType === scan.assetType,
    ) ?? [];
  const otherId = numberIn(address.with) ?? usualOther(scanId, others);
  const pruned = query.data?.scan.comparableScans.find(
    ({ id, appPrunedTime }) => appPrunedTime && id === (otherId ?? id),
  );

  if (pruned?.appPrunedTime) return <PrunedState part="app" time={pruned.appPrunedTime} scanId={pruned.id} />;
  if (otherId === undefined)
    return (
      <Loaded query={query}>
        {() => (
          <EmptyState title="There is no other scan of this app" icon={<BranchCompareRegular />}>
            Scan another build of it to compare the two.
          </EmptyState>
        )}
      </Loaded>
    );
  const chooser = (
    <Select
      size="small"
      aria-label="Compare with"
      className={styles.select}
      value={otherId}
      onChange={(_event, { value }) => replace({ ...address, with: value })}
    >
      {!others.some(({ id }) => id === otherId) && <option value={otherId}>With scan {otherId}</option>}
      {others.map((other) => (
        <option key={other.id} value={other.id}>
          {labelOf(other)}
        </option>
      ))}
    </Select>
  );
  return <View {...props} otherId={otherId} chooser={chooser} />;
}

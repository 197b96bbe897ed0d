import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { PlatformIcon, platformLabel } from '@/ui/chips/platform-chip';
import type { TicketRow } from './ticket-queries';

const useStyles = makeStyles({
  name: {
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    whiteSpace: 'nowrap',
    '& svg': { marginRight: '5px', verticalAlign: '-2px', color: tokens.colorNeutralForeground3 },
  },
});

/** The ticket's first asset, and how many more it has. */
export function AssetName({ ticket: { assets, assetCount } }: { ticket: TicketRow }): ReactNode {
  const styles = useStyles();
  const [first] = assets;
  if (!first) return null;
  const more = assetCount > 1 ? ` +${assetCount - 1}` : '';
  return (
    <span className={styles.name} title={`${first.key} (${platformLabel(first.kind)})${more}`}>
      <PlatformIcon platform={first.kind} />
      {first.key + more}
    </span>
  );
}

import { makeStyles } from '@fluentui/react-components';
import { AddRegular, OpenRegular, RadarRegular, TicketDiagonalRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { useHost } from '@/api/host-context';
import { assetPath } from '@/domain/asset';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Row } from '@/ui/detail-frame';
import { type Site } from './site';
import type { DialogName } from './site-dialog';

const useStyles = makeStyles({ wide: { flexBasis: '100%' }, shared: { flexGrow: 1 } });

export function SiteActions({
  site: { asset, candidate },
  open,
}: {
  site: Site;
  open: (dialog: DialogName) => void;
}): ReactNode {
  const styles = useStyles();
  const host = useHost();
  const scan: Action = {
    label: 'Scan',
    icon: <RadarRegular />,
    permission: 'WRITE',
    run: () => open('scan'),
  };
  const ticket: Action = {
    label: 'New ticket',
    icon: <TicketDiagonalRegular />,
    permission: 'WRITE',
    run: () => open('ticket'),
  };
  const add: Action = {
    label: 'Add to inventory',
    icon: <AddRegular />,
    permission: 'ATTACK_SURFACE_AUDIT',
    run: () => open('inventory'),
  };
  // A candidate is confirmed before anything else is done with it.
  if (candidate) return null;
  if (!asset) {
    return (
      <Row gap={6}>
        <ActionButton action={{ ...add, primary: true }} className={styles.wide} />
        <ActionButton action={scan} className={styles.shared} />
        <ActionButton action={ticket} className={styles.shared} />
      </Row>
    );
  }
  const portal: Action = {
    label: 'Open in the portal',
    icon: <OpenRegular />,
    run: () => host.openLink(assetPath(asset)),
  };
  return (
    <Row gap={6}>
      <ActionButton action={{ ...scan, primary: true }} className={styles.shared} />
      <ActionButton action={ticket} className={styles.shared} />
      <ActionButton action={portal} iconOnly />
    </Row>
  );
}

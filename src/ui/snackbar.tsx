import { Button, makeStyles, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { dismissAlert, useAlerts } from './alerts';
import { Notice } from './notice';

const useStyles = makeStyles({
  stack: {
    position: 'fixed',
    top: '56px',
    left: '50%',
    transform: 'translateX(-50%)',
    // Above Fluent's dialogs and drawers.
    zIndex: 1_000_001,
    display: 'grid',
    gap: '8px',
    width: 'max-content',
    maxWidth: 'min(560px, 100vw - 24px)',
  },
  alert: { boxShadow: tokens.shadow16 },
});

export function Snackbar(): ReactNode {
  const styles = useStyles();
  const { shown } = useAlerts();
  return (
    <div className={styles.stack} aria-live="polite" data-tabster-never-hide>
      {shown.map(({ id, type, message }) => (
        <Notice
          key={id}
          type={type}
          className={styles.alert}
          action={
            <Button
              appearance="transparent"
              size="small"
              icon={<DismissRegular />}
              aria-label="Dismiss"
              onClick={() => dismissAlert(id)}
            />
          }
        >
          {message}
        </Notice>
      ))}
    </div>
  );
}

import {
  Button,
  Dialog,
  DialogActions,
  DialogBody,
  DialogContent,
  DialogSurface,
  DialogTitle,
  makeStyles,
} from '@fluentui/react-components';
import { type ReactNode, useEffect, useState } from 'react';
import { Notice } from './notice';

const useStyles = makeStyles({
  content: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '14px', paddingBottom: '8px' },
  danger: {
    backgroundColor: '#b42318',
    ':hover': { backgroundColor: '#912018' },
    ':hover:active': { backgroundColor: '#7a1b14' },
  },
});

/** Gives the focus back to where it was before the component appeared. */
export function useFocusReturn(): void {
  const [opener] = useState(() => document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    },
    [opener],
  );
}

interface FormDialogProps {
  title: string;
  submitLabel: string;
  /** Null for a dialog that only informs. */
  cancelLabel?: string | null;
  onSubmit: () => void;
  onClose: () => void;
  pending?: boolean;
  error?: Error | null;
  /** The submit button destroys something. */
  danger?: boolean;
  width?: number;
  children?: ReactNode;
}

/** Open for as long as it is rendered, so the state of its fields starts afresh each time. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, submitLabel, cancelLabel = 'Cancel', onSubmit, onClose, pending, error, danger } = props;
  const styles = useStyles();
  useFocusReturn();
  return (
    <Dialog open onOpenChange={onClose}>
      <DialogSurface style={{ maxWidth: `min(${props.width ?? 480}px, 100vw)` }}>
        <form
          noValidate
          onSubmit={(event) => {
            event.preventDefault();
            event.stopPropagation();
            if (!pending) onSubmit();
          }}
        >
          <DialogBody>
            <DialogTitle>{title}</DialogTitle>
            <DialogContent className={styles.content}>
              {props.children}
              {error && <Notice type="error">{error.message}</Notice>}
            </DialogContent>
            <DialogActions fluid>
              {cancelLabel && <Button onClick={onClose}>{cancelLabel}</Button>}
              <Button
                type="submit"
                appearance="primary"
                disabledFocusable={pending}
                className={danger ? styles.danger : undefined}
              >
                {submitLabel}
              </Button>
            </DialogActions>
          </DialogBody>
        </form>
      </DialogSurface>
    </Dialog>
  );
}

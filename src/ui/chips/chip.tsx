import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { DismissRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { type Tone, useToneStyles } from '../tones';

const useStyles = makeStyles({
  chip: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '4px',
    boxSizing: 'border-box',
    maxWidth: '100%',
    height: '22px',
    padding: '0 7px',
    borderRadius: '5px',
    fontSize: tokens.fontSizeBase200,
    fontWeight: tokens.fontWeightMedium,
    whiteSpace: 'nowrap',
    verticalAlign: 'middle',
    '& svg': { flexShrink: 0, fontSize: '14px' },
  },
  text: { overflow: 'hidden', textOverflow: 'ellipsis' },
  close: {
    display: 'flex',
    margin: '0 -6px 0 -2px',
    padding: '4px',
    border: 'none',
    color: 'inherit',
    backgroundColor: 'transparent',
    cursor: 'pointer',
  },
});

export interface ChipProps {
  tone?: Tone;
  icon?: ReactNode;
  title?: string;
  className?: string;
  /** Shows a button that removes the chip. */
  close?: { label: string; run: () => void };
  children?: ReactNode;
}

export function Chip({ tone = 'grey', icon, title, className, close, children }: ChipProps): ReactNode {
  const styles = useStyles();
  const tones = useToneStyles();
  return (
    <span className={mergeClasses(styles.chip, tones[tone], className)} title={title}>
      {icon}
      {children !== undefined && <span className={styles.text}>{children}</span>}
      {close && (
        <button type="button" className={styles.close} aria-label={close.label} onClick={close.run}>
          <DismissRegular />
        </button>
      )}
    </span>
  );
}

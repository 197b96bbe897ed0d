import { makeStyles, tokens } from '@fluentui/react-components';
import { ChevronDownRegular, ChevronRightRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { Stack } from '@/ui/detail-frame';

const RULE = `1px solid ${tokens.colorNeutralStroke2}`;

const useStyles = makeStyles({
  list: { margin: 0, padding: 0, borderTop: RULE, listStyleType: 'none' },
  item: { borderBottom: RULE, overflowWrap: 'anywhere' },
  head: {
    display: 'flex',
    alignItems: 'center',
    gap: '8px',
    width: '100%',
    padding: '9px 2px',
    border: 'none',
    font: 'inherit',
    textAlign: 'left',
    color: 'inherit',
    backgroundColor: 'transparent',
    cursor: 'pointer',
    ':hover': { backgroundColor: tokens.colorSubtleBackgroundHover },
    '& > svg': { flexShrink: 0, color: tokens.colorNeutralForeground3 },
  },
  words: { display: 'grid', flexGrow: 1, minWidth: 0, gap: '4px' },
  facts: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '4px 8px',
    fontSize: tokens.fontSizeBase200,
    color: tokens.colorNeutralForeground3,
  },
  body: { padding: '2px 2px 14px' },
});

export function ExpandableList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className={useStyles().list}>
      {children}
    </ul>
  );
}

interface ExpandableItemProps {
  title: string;
  /** The line under the title. */
  facts: ReactNode;
  /** Rendered only while open. */
  children: ReactNode;
}

export function ExpandableItem({ title, facts, children }: ExpandableItemProps): ReactNode {
  const styles = useStyles();
  const [open, setOpen] = useState(false);
  return (
    <li className={styles.item}>
      <button type="button" className={styles.head} aria-expanded={open} onClick={() => setOpen(!open)}>
        <span className={styles.words}>
          {title}
          <span className={styles.facts}>{facts}</span>
        </span>
        {open ? <ChevronDownRegular /> : <ChevronRightRegular />}
      </button>
      {open && (
        <Stack gap={10} className={styles.body}>
          {children}
        </Stack>
      )}
    </li>
  );
}

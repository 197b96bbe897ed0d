import { makeStyles, tokens } from '@fluentui/react-components';
import { ChevronDownRegular, ChevronRightRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { Row, Stack } from './detail-frame';
import { PHONE } from './theme';

const useStyles = makeStyles({
  head: {
    display: 'flex',
    alignItems: 'center',
    gap: '8px',
    padding: '8px 12px',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    font: 'inherit',
    color: 'inherit',
    textAlign: 'start',
    backgroundColor: tokens.colorNeutralBackground1,
    cursor: 'pointer',
    ':hover': { backgroundColor: tokens.colorNeutralBackground2 },
    '& > svg': { flexShrink: 0 },
  },
  line: { flexGrow: 1, minWidth: 0 },
  title: { flex: '1 1 200px', [PHONE]: { flexBasis: '100%' } },
  body: { padding: '0 0 6px 24px' },
});

interface FoldProps {
  title: ReactNode;
  /** What can be told without opening it. */
  chips: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

export function Fold({ title, chips, startsOpen = false, children }: FoldProps): ReactNode {
  const styles = useStyles();
  const [open, setOpen] = useState(startsOpen);
  return (
    <Stack gap={6}>
      <button type="button" className={styles.head} aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? <ChevronDownRegular /> : <ChevronRightRegular />}
        <Row gap={6} className={styles.line}>
          <span className={styles.title}>{title}</span>
          {chips}
        </Row>
      </button>
      {open && <div className={styles.body}>{children}</div>}
    </Stack>
  );
}

import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { ColourDot } from '../chips/tag-chip';
import { Row } from '../detail-frame';
import { NARROW } from '../theme';

const HEIGHT = 'max(400px, 100vh - 380px)';
const LINE = `1px solid ${tokens.colorNeutralStroke2}`;

const useStyles = makeStyles({
  frame: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr) 250px',
    overflow: 'hidden',
    border: LINE,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
    [NARROW]: { gridTemplateColumns: 'minmax(0, 1fr)' },
  },
  picture: { height: HEIGHT },
  panel: {
    boxSizing: 'border-box',
    maxHeight: HEIGHT,
    padding: '12px',
    overflowY: 'auto',
    overflowWrap: 'anywhere',
    borderLeft: LINE,
    [NARROW]: { borderLeft: 'none', borderTop: LINE },
  },
  legend: {
    gridColumn: '1 / -1',
    padding: '8px 12px',
    borderTop: LINE,
    fontSize: tokens.fontSizeBase200,
    color: tokens.colorNeutralForeground2,
  },
  size: { marginLeft: 'auto' },
});

interface GraphFrameProps {
  panel: ReactNode;
  legend: readonly [label: string, colour: string][];
  /** How large the graph is, in words. */
  size: string;
  /** The canvas. */
  children: ReactNode;
}

export function GraphFrame({ panel, legend, size, children }: GraphFrameProps): ReactNode {
  const styles = useStyles();
  return (
    <div className={styles.frame}>
      <div className={styles.picture}>{children}</div>
      <div className={styles.panel}>{panel}</div>
      <Row gap={12} className={styles.legend}>
        {legend.map(([label, colour]) => (
          <Row key={label} gap={5}>
            <ColourDot colour={colour} />
            {label}
          </Row>
        ))}
        <span role="status" className={styles.size}>
          {size}
        </span>
      </Row>
    </div>
  );
}

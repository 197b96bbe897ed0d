import { Button, makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import type { Listing } from '@/domain/evidence-text';

const COLLAPSED_LINES = 20;

const useStyles = makeStyles({
  code: {
    position: 'relative',
    margin: 0,
    padding: '8px 0',
    fontFamily: tokens.fontFamilyMonospace,
    fontSize: tokens.fontSizeBase200,
    lineHeight: '18px',
    whiteSpace: 'pre-wrap',
    overflowWrap: 'anywhere',
  },
  line: { display: 'block', minHeight: '18px', padding: '0 36px 0 12px' },
  numbered: {
    paddingLeft: '60px',
    '::before': {
      content: 'attr(data-line)',
      position: 'absolute',
      left: 0,
      width: '46px',
      textAlign: 'right',
      color: tokens.colorNeutralForeground3,
    },
  },
  marked: { color: 'inherit', backgroundColor: 'light-dark(#fdf5cf, #37300f)' },
  more: { margin: '0 4px 4px' },
});

/** A long listing starts folded, unless that would hide a highlighted line. */
export function CodeLines({ text, firstLine, highlight = [] }: Listing): ReactNode {
  const styles = useStyles();
  const lines = text.replace(/\n$/, '').split('\n');
  const [expanded, setExpanded] = useState(highlight.some((index) => index >= COLLAPSED_LINES));
  return (
    <>
      <pre className={styles.code}>
        {(expanded ? lines : lines.slice(0, COLLAPSED_LINES)).map((line, index) => {
          const marked = highlight.includes(index);
          const Line = marked ? 'mark' : 'span';
          return (
            <Line
              key={index}
              data-line={(firstLine ?? 1) + index}
              className={mergeClasses(
                styles.line,
                firstLine !== undefined && styles.numbered,
                marked && styles.marked,
              )}
            >
              {line}
              {'\n'}
            </Line>
          );
        })}
      </pre>
      {lines.length > COLLAPSED_LINES && (
        <Button
          appearance="subtle"
          size="small"
          className={styles.more}
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? 'Show less' : `Show all ${lines.length} lines`}
        </Button>
      )}
    </>
  );
}

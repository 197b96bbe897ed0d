import { makeStyles, tokens } from '@fluentui/react-components';

/** A plain list of one-line rows, each with one part that takes the spare width. */
export const useLineStyles = makeStyles({
  list: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '6px',
    margin: 0,
    padding: 0,
    listStyleType: 'none',
  },
  line: { display: 'flex', alignItems: 'center', gap: '8px', '& > svg': { flexShrink: 0, fontSize: '16px' } },
  main: { flexGrow: 1, minWidth: 0, overflowWrap: 'anywhere' },
  small: { flexShrink: 0, fontSize: tokens.fontSizeBase200, color: tokens.colorNeutralForeground3 },
});

import { makeStyles, tokens } from '@fluentui/react-components';
import { PHONE } from '../theme';

export const useTableStyles = makeStyles({
  card: {
    overflow: 'hidden',
    border: `1px solid ${tokens.colorNeutralStroke2}`,
    borderRadius: tokens.borderRadiusLarge,
    backgroundColor: tokens.colorNeutralBackground1,
  },
  scroller: { position: 'relative', overflowX: 'auto' },
  table: {
    width: '100%',
    tableLayout: 'fixed',
    borderCollapse: 'collapse',
    '& :is(th, td)': {
      boxSizing: 'border-box',
      padding: '0 12px',
      overflow: 'hidden',
      textOverflow: 'ellipsis',
      whiteSpace: 'nowrap',
    },
    '& th': {
      height: '34px',
      textAlign: 'start',
      fontSize: tokens.fontSizeBase200,
      fontWeight: tokens.fontWeightMedium,
      color: tokens.colorNeutralForeground3,
    },
    '& td': { height: '38px', borderTop: `1px solid ${tokens.colorNeutralStroke2}` },
  },
  // A phone has no hover to show what was cut off, so a column with no set width wraps.
  onPhone: {
    [PHONE]: {
      '& :is(th, td)': { padding: '6px 8px' },
      '& td[data-shared]': { whiteSpace: 'normal', overflowWrap: 'anywhere' },
    },
  },
  sort: {
    display: 'inline-flex',
    alignItems: 'center',
    gap: '4px',
    padding: '4px 0',
    border: 'none',
    font: 'inherit',
    color: 'inherit',
    backgroundColor: 'transparent',
    cursor: 'pointer',
    ':hover': { color: tokens.colorNeutralForeground1 },
  },
  row: {
    scrollMarginTop: '56px',
    ':hover': { backgroundColor: tokens.colorNeutralBackground2 },
    ':focus-visible': { outline: `2px solid ${tokens.colorBrandStroke1}`, outlineOffset: '-2px' },
  },
  opens: { cursor: 'pointer' },
  selected: {
    backgroundColor: tokens.colorBrandBackground2,
    ':hover': { backgroundColor: tokens.colorBrandBackground2 },
  },
  name: { fontWeight: tokens.fontWeightMedium },
  checkbox: {
    display: 'block',
    margin: 0,
    width: '15px',
    height: '15px',
    accentColor: tokens.colorBrandBackground,
  },
  footer: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '8px',
    padding: '6px 8px',
    borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
    color: tokens.colorNeutralForeground3,
  },
});

import { makeStyles, tokens } from '@fluentui/react-components';

export const useRowStyles = makeStyles({
  list: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '10px',
    margin: 0,
    padding: 0,
    listStyle: 'none',
  },
  row: { display: 'flex', flexWrap: 'wrap', alignItems: 'flex-start', gap: '6px' },
  number: { flex: '0 0 20px', lineHeight: '32px', color: tokens.colorNeutralForeground3 },
  action: { flex: '0 0 112px', minWidth: 0 },
  field: { flex: '1 1 170px', minWidth: 0, '& input': { minWidth: 0, width: '100%' } },
  tools: { display: 'flex', alignItems: 'center', marginLeft: 'auto' },
});

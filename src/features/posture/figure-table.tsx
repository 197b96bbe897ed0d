import { makeStyles, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { PHONE } from '@/ui/theme';
import { useMediaQuery } from '@/ui/use-media-query';

const useStyles = makeStyles({
  scroller: { position: 'relative', overflowX: 'auto' },
  table: {
    width: '100%',
    borderCollapse: 'collapse',
    fontVariantNumeric: 'tabular-nums',
    '& :is(th, td)': { padding: '6px 0 6px 14px', textAlign: 'end', whiteSpace: 'nowrap' },
    '& th:first-child': {
      width: '100%',
      paddingLeft: 0,
      textAlign: 'start',
      whiteSpace: 'normal',
      overflowWrap: 'anywhere',
      minWidth: '110px',
    },
    '& thead th': {
      paddingTop: 0,
      fontSize: tokens.fontSizeBase200,
      fontWeight: tokens.fontWeightMedium,
      color: tokens.colorNeutralForeground3,
    },
    '& tbody :is(th, td)': {
      borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
      fontWeight: tokens.fontWeightRegular,
    },
    [PHONE]: {
      '& :is(th, td)': { padding: '6px 0 6px 8px' },
      '& thead :is(th, td)': { whiteSpace: 'normal', verticalAlign: 'bottom' },
      '& th:first-child': { minWidth: '84px' },
    },
  },
});

interface FigureTableProps<Row> {
  label: string;
  rows: readonly Row[];
  /** By heading. The first column names the row. */
  columns: Record<string, (row: Row) => ReactNode>;
  /** The heading of a column that a phone leaves out. */
  secondary?: string;
}

/** A few rows of numbers, each of which is its own link. */
export function FigureTable<Row>({ label, rows, columns, secondary }: FigureTableProps<Row>): ReactNode {
  const styles = useStyles();
  const onPhone = useMediaQuery(PHONE);
  const shown = Object.entries(columns).filter(([heading]) => !onPhone || heading !== secondary);
  return (
    <div className={styles.scroller}>
      <table aria-label={label} className={styles.table}>
        <thead>
          <tr>
            {shown.map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {shown.map(([heading, cell], place) =>
                place === 0 ? (
                  <th key={heading} scope="row">
                    {cell(row)}
                  </th>
                ) : (
                  <td key={heading}>{cell(row)}</td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

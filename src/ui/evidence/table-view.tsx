import { makeStyles, tokens } from '@fluentui/react-components';
import { Fragment, type ReactNode } from 'react';
import type { Evidence } from '@/domain/evidence';
import { Link } from '../link';
import { PHONE } from '../theme';

/** A cell up to this long stays on one line, and takes no more room than that. */
const MAX_SHORT_CELL = 8;

const useStyles = makeStyles({
  open: { fontFamily: tokens.fontFamilyBase, whiteSpace: 'nowrap' },
  short: { whiteSpace: 'pre' },
  long: { minWidth: '56px', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' },
  table: {
    position: 'relative',
    width: '100%',
    borderCollapse: 'collapse',
    fontSize: tokens.fontSizeBase200,
    '& th, & td': { padding: '6px 12px', textAlign: 'left', verticalAlign: 'top' },
    '& th': { fontWeight: tokens.fontWeightSemibold },
    '& td': {
      borderTop: `1px solid ${tokens.colorNeutralStroke2}`,
      fontFamily: tokens.fontFamilyMonospace,
    },
    [PHONE]: { '& th, & td': { padding: '6px 4px' } },
  },
});

/** A long name or path wraps between its parts. */
function breakable(text: string): ReactNode {
  return text.split(/(?=[./$][a-z])/i).map((part, index) => (
    <Fragment key={index}>
      {index > 0 && <wbr />}
      {part}
    </Fragment>
  ));
}

interface TableViewProps {
  table: Extract<Evidence, { kind: 'table' }>;
  /** Where a row opens in the code explorer. */
  pathOf: (row: number) => string | undefined;
}

export function TableView({ table, pathOf }: TableViewProps): ReactNode {
  const styles = useStyles();
  const paths = table.rows.map((_, row) => pathOf(row));
  const hasLinks = paths.some(Boolean);
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {table.columns.map((column, at) => (
            <th key={at} scope="col">
              {column}
            </th>
          ))}
          {hasLinks && (
            <th scope="col">
              <span className="visually-hidden">Code explorer</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {table.rows.map((row, index) => (
          <tr key={index}>
            {row.map((cell, at) => (
              <td key={at} className={cell.length > MAX_SHORT_CELL ? styles.long : styles.short}>
                {breakable(cell)}
              </td>
            ))}
            {hasLinks && (
              <td>
                {paths[index] && (
                  <Link
                    to={paths[index]}
                    className={styles.open}
                    aria-label={`Open row ${index + 1} in explorer`}
                  >
                    Open
                  </Link>
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

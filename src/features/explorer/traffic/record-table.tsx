import { makeStyles, mergeClasses, tokens } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Column, ListView } from '@/ui/table/column';
import { DataRow } from '@/ui/table/data-row';
import { HeaderCell } from '@/ui/table/header-cell';
import { useTableStyles } from '@/ui/table/table-styles';
import { PHONE } from '@/ui/theme';
import { useMediaQuery } from '@/ui/use-media-query';

const MIN_SHARED_WIDTH = 160;

const useStyles = makeStyles({
  dense: {
    fontSize: tokens.fontSizeBase200,
    fontVariantNumeric: 'tabular-nums',
    '& :is(th, td)': { padding: '0 8px' },
    '& th': {
      position: 'sticky',
      top: 0,
      zIndex: 1,
      height: '28px',
      backgroundColor: tokens.colorNeutralBackground1,
    },
    '& td': { height: '27px', borderTop: `1px solid ${tokens.colorNeutralStroke3}` },
  },
});

interface RecordTableProps<Item> {
  label: string;
  columns: readonly Column<Item>[];
  items: readonly Item[];
  keyOf: (item: Item) => string;
  linkOf?: (item: Item) => string;
  selectedKey?: string;
  view: ListView;
}

/** The rows of the portal's tables, closer together and without a card or a pager. */
export function RecordTable<Item>(props: RecordTableProps<Item>): ReactNode {
  const { label, items, keyOf, linkOf, selectedKey, view } = props;
  const onPhone = useMediaQuery(PHONE);
  const columns = props.columns.filter(({ secondary }) => !(onPhone && secondary));
  const className = mergeClasses(useTableStyles().table, useStyles().dense);
  const minWidth = columns.reduce((sum, { width = MIN_SHARED_WIDTH }) => sum + width, 0);
  return (
    <table aria-label={label} className={className} style={{ minWidth }}>
      <thead>
        <tr>
          {columns.map((column) => (
            <HeaderCell key={column.id} column={column} view={view} />
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item, index) => (
          <DataRow
            key={keyOf(item)}
            item={item}
            columns={columns}
            isFirst={index === 0}
            link={linkOf?.(item)}
            selected={keyOf(item) === selectedKey}
          />
        ))}
      </tbody>
    </table>
  );
}

import type { Filter } from '@/domain/filter';
import { Muted } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import type { Column } from '@/ui/table/column';
import { assetsWhere } from './paths';

/** Each count leads to the assets that it counts. */
export function assetCountColumn<Item extends { assetCount: number }>(
  filterOf: (item: Item) => Filter,
): Column<Item> {
  return {
    id: 'assets',
    header: 'Assets',
    width: 90,
    align: 'end',
    cell: (item) =>
      item.assetCount > 0 ? (
        <Link to={assetsWhere(filterOf(item))}>{item.assetCount.toLocaleString('en')}</Link>
      ) : (
        <Muted>0</Muted>
      ),
  };
}

import { PHONE } from '../theme';
import { useMediaQuery } from '../use-media-query';
import type { Column } from './column';

/** What a cell's padding is less by on a phone. */
const SAVED_PADDING = 8;

export function useFittingColumns<Item>(columns: readonly Column<Item>[]): readonly Column<Item>[] {
  if (!useMediaQuery(PHONE)) return columns;
  return columns
    .filter(({ secondary }) => !secondary)
    .map((column) => ({ ...column, width: column.width && column.width - SAVED_PADDING }));
}

import type { ReactNode } from 'react';

export interface Column<Item> {
  /** For a sortable column, this is what `Sort.by` holds. */
  id: string;
  header: string;
  cell: (item: Item) => ReactNode;
  /** In pixels. Columns without one share what is left. */
  width?: number;
  sortable?: boolean;
  align?: 'end';
  /** Off until the user chooses it. */
  optional?: boolean;
  /** Left out on a phone. */
  secondary?: boolean;
  /** The header is for screen readers only, as over a column of buttons. */
  unlabelled?: boolean;
}

export interface Sort {
  by: string;
  descending: boolean;
}

export interface Paging {
  /** From 1. */
  page: number;
  pageSize: number;
}

export const DEFAULT_PAGE_SIZE = 10;
export const PAGE_SIZES = [DEFAULT_PAGE_SIZE, 25, 50, 100];

/** Which part of a list is shown, and how to change that. */
export interface ListView extends Paging {
  sort?: Sort;
  onPaging: (paging: Paging) => void;
  onSort: (sort: Sort) => void;
}

import type { ComponentType } from 'react';
import { type Filter, type FilterField, type FilterOption, valuesOf } from '@/domain/filter';
import type { Permission } from '@/domain/roles';

export interface SearchField extends FilterField {
  /** The tab of the panel that holds it. A panel whose fields name none has no tabs. */
  tab?: string;
  hint?: string;
  /** Stands in for the hint while there is no value to suggest, given the panel's filters. */
  emptyHint?: (draft: readonly Filter[]) => string | undefined;
  /** It has no place in the panel. */
  typedOnly?: boolean;
  /** A hook that offers values which only the server knows, given the panel's filters and the field's text. */
  useOptions?: (draft: readonly Filter[], typed: string) => readonly FilterOption[];
}

/** The `emptyHint` of a field for tag values. */
export const noTagValues = (draft: readonly Filter[]): string | undefined =>
  valuesOf(draft, 'tag').length > 0 ? 'No tag values for the selected tag names' : undefined;

export interface QueryEditorProps {
  initialQuery: string;
  /** `problem` is given while the text is no valid query. */
  onChange: (query: string, problem?: string) => void;
  onSubmit: () => void;
}

/** A query language, which the panel offers in place of its fields. */
export interface AdvancedSearch {
  /** The field that holds the query. */
  field: string;
  /** May be lazy. */
  Editor: ComponentType<QueryEditorProps>;
}

/** All that an area says to get a search panel, typed filters, filters in the URL, and saved searches. */
export interface SearchArea {
  /** Names its saved searches, such as `ScansSearch`. */
  context: string;
  /** Plural and lower case, as in "Search scans". */
  noun: string;
  /** The list that the filters apply to. */
  path: string;
  /** For a list that does not keep its filters as the query of `path`. */
  pathWith?: (filters: readonly Filter[]) => string;
  /** The search box serves this area on each page under this path. */
  within: string;
  permission: Permission;
  staffOnly?: boolean;
  /** Include one named `search`, for free text. */
  fields: readonly SearchField[];
  /** Tabs that stay out of sight until the user asks for them, or one of their filters applies. */
  extendedTabs?: readonly string[];
  advanced?: AdvancedSearch;
  /** The page of the manual, if the area has its own. */
  helpPath?: string;
}

export interface SearchProps {
  area: SearchArea;
  filters: readonly Filter[];
  onSearch: (filters: readonly Filter[]) => void;
}

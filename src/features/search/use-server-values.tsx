import { type ReactNode, useEffect, useState } from 'react';
import { fieldOf, type Filter, type FilterField, type FilterOption } from '@/domain/filter';
import type { SearchField } from '@/ui/search-area';

interface Values {
  name: string;
  options: readonly FilterOption[];
}

interface ValueSourceProps {
  name: string;
  useOptions: NonNullable<SearchField['useOptions']>;
  filters: readonly Filter[];
  typed: string;
  onValues: (values: Values) => void;
}

/** Each field has a hook of its own, and only a component can be swapped for another as the user types. */
function ValueSource({ name, useOptions, filters, typed, onValues }: ValueSourceProps): null {
  const options = JSON.stringify(useOptions(filters, typed));
  useEffect(
    () => onValues({ name, options: JSON.parse(options) as FilterOption[] }),
    [name, options, onValues],
  );
  return null;
}

/** The fields, of which the one named in `text` has the values that the server suggests. Render `source`. */
export function useServerValues(
  fields: readonly SearchField[],
  filters: readonly Filter[],
  text: string,
): { fields: FilterField[]; source: ReactNode } {
  const [values, setValues] = useState<Values>();
  const [name = '', ...rest] = text.split(':');
  const field = rest.length > 0 ? fieldOf(fields, name.trim()) : undefined;
  return {
    fields: fields.map((one) => (one.name === values?.name ? { ...one, options: values.options } : one)),
    source: field?.useOptions && (
      <ValueSource
        key={field.name}
        name={field.name}
        useOptions={field.useOptions}
        filters={filters}
        typed={rest.join(':').trim()}
        onValues={setValues}
      />
    ),
  };
}

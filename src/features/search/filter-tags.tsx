import { Button } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { describeFilter, type Filter, type FilterField } from '@/domain/filter';
import { clipped } from '@/domain/wording';
import { Chip } from '@/ui/chips/chip';

const VISIBLE_TAGS = 6;
const MAX_LABEL_LENGTH = 70;
const MAX_QUERY_LENGTH = 90;

interface FilterTagsProps {
  filters: readonly Filter[];
  fields: readonly FilterField[];
  /** The field that holds an advanced query. */
  queryField?: string;
  onRemove?: (filter: Filter) => void;
}

export function FilterTags({ filters, fields, queryField, onRemove }: FilterTagsProps): ReactNode {
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? filters : filters.slice(0, VISIBLE_TAGS);
  return (
    <>
      {shown.map((filter) => {
        const isQuery = filter.name === queryField;
        const text = isQuery ? filter.value : describeFilter(filter, fields);
        const limit = isQuery ? MAX_QUERY_LENGTH : MAX_LABEL_LENGTH;
        return (
          <Chip
            key={`${filter.name}:${filter.value}`}
            tone={filter.name.startsWith('!') ? 'red' : 'teal'}
            title={text}
            close={onRemove && { label: `Remove ${text}`, run: () => onRemove(filter) }}
          >
            {clipped(text, limit)}
          </Chip>
        );
      })}
      {filters.length > VISIBLE_TAGS && (
        <Button appearance="subtle" size="small" onClick={() => setExpanded(!expanded)}>
          {expanded ? 'Show fewer' : `+ ${filters.length - VISIBLE_TAGS} Items...`}
        </Button>
      )}
    </>
  );
}

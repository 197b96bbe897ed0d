import { Field, Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { ASSETS_SEARCH } from '@/domain/asset-filter';
import { type Manner, ReachPreview } from './reach-preview';

const SearchesQuery = graphql(`
  query MonitorSearchChoices($context: String!) {
    rules(context: $context, numberElements: -1) {
      rules {
        id
        name
      }
    }
  }
`);

interface ChosenSearchProps {
  id?: number;
  manner: Manner;
  onChange: (id?: number) => void;
}

export function ChosenSearch({ id, manner, onChange }: ChosenSearchProps): ReactNode {
  const searches = useGraphql(SearchesQuery, { context: ASSETS_SEARCH }).data?.rules.rules;
  const hint =
    searches?.length === 0
      ? 'There is none yet. Filter the list of assets, then choose the star in the search box.'
      : 'Each run scans what it matches then, new assets included.';
  return (
    <>
      <Field label="Saved search" hint={hint}>
        <Select value={id ?? ''} onChange={(_event, { value }) => onChange(Number(value) || undefined)}>
          <option value="">Choose…</option>
          {searches?.map((search) => (
            <option key={search.id} value={search.id}>
              {search.name}
            </option>
          ))}
        </Select>
      </Field>
      {id && <ReachPreview reach={{ savedSearchId: id, ...manner }} />}
    </>
  );
}

import { Combobox, Field, Option } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { platformLabel } from '@/ui/chips/platform-chip';
import { Muted } from '@/ui/detail-frame';

const AssetChoicesQuery = graphql(`
  query TicketAssetChoices($searches: [String!]) {
    ngAssets(searches: $searches, numberElements: 20) {
      assets {
        id
        key
        kind
      }
    }
  }
`);

export interface ChosenAsset {
  /** Undefined while the text names no asset of the inventory. */
  id?: number;
  text: string;
}

interface AssetFieldProps {
  asset: ChosenAsset;
  required: boolean;
  problem?: string;
  onChange: (asset: ChosenAsset) => void;
}

export function AssetField({ asset, required, problem, onChange }: AssetFieldProps): ReactNode {
  const [search, setSearch] = useState('');
  // Fluent opens the list on a key press, so a pasted name would offer nothing.
  const [open, setOpen] = useState(false);
  const query = useGraphql(AssetChoicesQuery, { searches: search ? [search] : [] }, { keepPrevious: true });
  const choices = query.data?.ngAssets.assets ?? [];
  return (
    <Field label="Asset" required={required} validationMessage={problem}>
      <Combobox
        freeform
        open={open}
        onOpenChange={(_event, data) => setOpen(data.open)}
        placeholder="Search the inventory"
        value={asset.text}
        selectedOptions={asset.id === undefined ? [] : [String(asset.id)]}
        onChange={({ target: { value } }) => {
          setOpen(true);
          setSearch(value.trim());
          onChange({ text: value });
        }}
        onOptionSelect={(_event, { optionValue, optionText = '' }) => {
          if (optionValue) onChange({ id: Number(optionValue), text: optionText });
        }}
      >
        {choices.map(({ id, key, kind }) => (
          <Option key={id} value={String(id)} text={key}>
            {key} <Muted>{platformLabel(kind)}</Muted>
          </Option>
        ))}
        {query.data && choices.length === 0 && <Option disabled>No such asset in the inventory</Option>}
      </Combobox>
    </Field>
  );
}

import { Combobox, Field, Option } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { PUBLIC_ZONE } from '@/domain/asset';
import { platformLabel } from '@/ui/chips/platform-chip';
import { Muted } from '@/ui/detail-frame';
import { type Manner, ReachPreview } from './reach-preview';

const ChoicesQuery = graphql(`
  query MonitorAssetChoices($searches: [String!]) {
    ngAssets(
      searches: $searches
      assetTypes: ["domain", "ip", "network", "android", "ios"]
      numberElements: 20
    ) {
      assets {
        id
        key
        kind
        nodeType
        zone
      }
    }
  }
`);

export function ChosenAssets({
  ids,
  manner,
  onChange,
}: {
  ids: number[];
  manner: Manner;
  onChange: (ids: number[]) => void;
}): ReactNode {
  const [text, setText] = useState('');
  const [open, setOpen] = useState(false);
  const search = text.trim();
  const query = useGraphql(ChoicesQuery, { searches: search ? [search] : [] }, { keepPrevious: true });
  const choices = query.data?.ngAssets.assets ?? [];
  return (
    <>
      <Field label="Add assets">
        <Combobox
          multiselect
          placeholder="Search the inventory"
          value={text}
          selectedOptions={ids.map(String)}
          open={open}
          onOpenChange={(_event, data) => setOpen(data.open)}
          onChange={({ target: { value } }) => {
            setText(value);
            // Fluent opens the list at a key, but not for pasted text.
            setOpen(true);
          }}
          onBlur={() => setText('')}
          onOptionSelect={(_event, { selectedOptions }) => onChange(selectedOptions.map(Number))}
        >
          {choices.map(({ id, key, kind, nodeType, zone }) => (
            <Option key={id} value={String(id)} text={key}>
              {key}{' '}
              <Muted>
                {platformLabel(nodeType ?? kind)}
                {zone !== PUBLIC_ZONE && `, in ${zone}`}
              </Muted>
            </Option>
          ))}
          {query.data && choices.length === 0 && (
            <Option disabled>
              {search ? 'No such asset in the inventory' : 'Scan or add an asset first'}
            </Option>
          )}
        </Combobox>
      </Field>
      {ids.length > 0 && (
        <ReachPreview
          reach={{ assetIds: ids, ...manner }}
          onRemove={(removed) => onChange(ids.filter((id) => id !== removed))}
        />
      )}
    </>
  );
}

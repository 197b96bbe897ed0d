import { Combobox, Field, Option } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';
import { Muted } from '@/ui/detail-frame';

const SuggestionsQuery = graphql(`
  query ProductSuggestions($text: String) {
    productSuggestions(text: $text) {
      name
      packageId
      isSeen
    }
  }
`);

interface ProductFieldProps {
  value: string;
  className: string;
  onChange: (value: string) => void;
}

export function ProductField({ value, className, onChange }: ProductFieldProps): ReactNode {
  // Fluent opens the list on a key press, so a pasted name would offer nothing.
  const [open, setOpen] = useState(false);
  const query = useGraphql(
    SuggestionsQuery,
    { text: value.trim() },
    { keepPrevious: true, enabled: open, staleTime: 60_000 },
  );
  const choices = query.data?.productSuggestions ?? [];
  return (
    <Field label="Product" className={className}>
      <Combobox
        freeform
        open={open && choices.length > 0}
        onOpenChange={(_event, data) => setOpen(data.open)}
        placeholder="nginx, jQuery, com.squareup.okio:okio"
        value={value}
        selectedOptions={[]}
        onChange={({ target }) => {
          setOpen(true);
          onChange(target.value);
        }}
        onOptionSelect={(_event, { optionText }) => {
          if (optionText) onChange(optionText);
        }}
      >
        {choices.map(({ name, packageId, isSeen }) => {
          const hasNamesake = choices.some((other) => other.name === name && other.packageId !== packageId);
          const text = hasNamesake ? packageId : name;
          return (
            <Option key={packageId} value={packageId} text={text}>
              {text} {isSeen && <Muted>seen on your assets</Muted>}
            </Option>
          );
        })}
      </Combobox>
    </Field>
  );
}

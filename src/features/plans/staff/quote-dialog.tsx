import { Combobox, Field, Input, Option } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import type { Frequency } from '@/domain/plan';
import { FormDialog } from '@/ui/form-dialog';
import { FrequencyField } from '../frequency-field';
import { pickedCards, type Picks, SlotPicker } from '../slot-picker';
import type { Settings } from './settings';

const OrganisationsQuery = graphql(`
  query BilledOrganisations($search: String) {
    billingSettings {
      organisations(search: $search) {
        id
        name
      }
    }
  }
`);

const Create = graphql(`
  mutation CreateQuote(
    $organisationId: Int!
    $name: String!
    $products: [QuoteLineInput!]!
    $billingFrequency: BillingPeriod!
    $amount: String!
    $validDays: Int!
  ) {
    createQuote(
      organisationId: $organisationId
      name: $name
      products: $products
      billingFrequency: $billingFrequency
      amount: $amount
      validDays: $validDays
    ) {
      quote {
        id
      }
    }
  }
`);

function OrganisationField({
  problem,
  onChange,
}: {
  problem?: string;
  onChange: (id?: number) => void;
}): ReactNode {
  const [search, setSearch] = useState('');
  const { data } = useGraphql(OrganisationsQuery, { search }, { keepPrevious: true });
  return (
    <Field label="Organisation" validationMessage={problem}>
      <Combobox
        freeform
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          onChange(undefined);
        }}
        onOptionSelect={(_event, { optionValue, optionText }) => {
          if (!optionValue) return;
          setSearch(optionText ?? '');
          onChange(Number(optionValue));
        }}
      >
        {data?.billingSettings.organisations.map(({ id, name }) => (
          <Option key={id} value={String(id)} text={name}>
            {`${name} (#${id})`}
          </Option>
        ))}
      </Combobox>
    </Field>
  );
}

export function QuoteDialog({
  settings: { cards, currency },
  onClose,
}: {
  settings: Settings;
  onClose: () => void;
}): ReactNode {
  const [organisationId, setOrganisationId] = useState<number>();
  const [picks, setPicks] = useState<Picks>({});
  const [billingFrequency, setFrequency] = useState<Frequency>('YEARLY');
  const [typed, setTyped] = useState({ name: '', amount: '', days: '30' });
  const [tried, setTried] = useState(false);
  const create = useGraphqlMutation(Create, {
    quiet: true,
    success: "Quote sent to the organisation's admins",
    onSuccess: onClose,
  });
  const input = (name: keyof typeof typed): ReactNode => (
    <Input value={typed[name]} onChange={(_event, { value }) => setTyped({ ...typed, [name]: value })} />
  );
  const submit = (): void => {
    setTried(true);
    const products = pickedCards(cards, picks)?.map(({ card, count }) => ({
      productType: card.assetType,
      productPlan: card.productPlan,
      count,
    }));
    const { name, amount, days } = typed;
    const validDays = /^\d{1,4}$/.test(days.trim()) ? Number(days) : 0;
    if (organisationId && products)
      create.mutate({ organisationId, name, amount, products, billingFrequency, validDays });
  };
  return (
    <FormDialog
      title="New quote"
      submitLabel="Send quote"
      width={560}
      onSubmit={submit}
      onClose={onClose}
      pending={create.isPending}
      error={create.error}
    >
      <OrganisationField
        problem={tried && !organisationId ? 'Choose one from the list.' : undefined}
        onChange={setOrganisationId}
      />
      <Field label="Name of the plan">{input('name')}</Field>
      <SlotPicker cards={cards} picks={picks} onChange={setPicks} />
      <FrequencyField value={billingFrequency} onChange={setFrequency} />
      <Field
        label={`Amount of each payment (${currency})`}
        hint="With 0 it is free, and you confirm it under Pending wires."
      >
        {input('amount')}
      </Field>
      <Field label="Days for which it is valid">{input('days')}</Field>
    </FormDialog>
  );
}

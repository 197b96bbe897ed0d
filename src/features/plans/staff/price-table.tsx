import { Checkbox, Field, Input, Switch } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { productName } from '@/domain/catalogue';
import { FEATURE_LABELS, FEATURES } from '@/domain/feature';
import { formatMoney } from '@/domain/money';
import { Chip } from '@/ui/chips/chip';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import type { Card } from '../pricing';
import type { Settings } from './settings';

const Update = graphql(`
  mutation UpdatePricingCard(
    $productType: ProductType!
    $productPlan: ProductPlan!
    $card: PricingCardInput
  ) {
    updatePricingCard(productType: $productType, productPlan: $productPlan, card: $card) {
      paymentProductId
    }
  }
`);

const nameOf = ({ assetType, productPlan }: Card): string =>
  productName({ productType: assetType, tier: productPlan });

function PriceDialog({ card, onClose }: { card: Card; onClose: () => void }): ReactNode {
  const { description, features, onSale } = card;
  const [draft, setDraft] = useState({
    yearlyPrice: card.pricing,
    monthlyPrice: card.monthlyPricing,
    weight: String(card.weight),
    description,
    features,
    onSale,
  });
  const update = useGraphqlMutation(Update, {
    quiet: true,
    success: 'Product saved',
    onSuccess: onClose,
  });
  const weightProblem = /^\d{1,4}$/.test(draft.weight) ? undefined : 'Enter a whole number.';
  const input = (name: 'yearlyPrice' | 'monthlyPrice' | 'weight' | 'description'): ReactNode => (
    <Input value={draft[name]} onChange={(_event, { value }) => setDraft({ ...draft, [name]: value })} />
  );
  const submit = (): void => {
    const product = { productType: card.assetType, productPlan: card.productPlan };
    if (!weightProblem) update.mutate({ ...product, card: { ...draft, weight: Number(draft.weight) } });
  };
  return (
    <FormDialog
      title={nameOf(card)}
      submitLabel="Save"
      onSubmit={submit}
      onClose={onClose}
      pending={update.isPending}
      error={update.error}
    >
      <Field label="Price when paid yearly" hint={card.pricingUnit}>
        {input('yearlyPrice')}
      </Field>
      <Field label="Price when paid monthly or once" hint={card.pricingUnit}>
        {input('monthlyPrice')}
      </Field>
      <Field label="Description">{input('description')}</Field>
      <Field label="Weight" hint="The lightest card comes first." validationMessage={weightProblem}>
        {input('weight')}
      </Field>
      <div role="group" aria-label="Features" style={{ display: 'grid', gridTemplateColumns: '1fr 1fr' }}>
        {FEATURES.map((feature) => (
          <Checkbox
            key={feature}
            label={FEATURE_LABELS[feature]}
            checked={draft.features.includes(feature)}
            onChange={(_event, { checked }) =>
              setDraft({
                ...draft,
                features: FEATURES.filter((one) =>
                  one === feature ? checked : draft.features.includes(one),
                ),
              })
            }
          />
        ))}
      </div>
      <Switch
        label="On sale"
        checked={draft.onSale}
        onChange={(_event, { checked }) => setDraft({ ...draft, onSale: checked })}
      />
    </FormDialog>
  );
}

export function PriceTable({ settings: { cards, currency } }: { settings: Settings }): ReactNode {
  const [edited, setEdited] = useState<Card>();
  const reset = useGraphqlMutation(Update, { success: 'Defaults restored' });
  const columns: Column<Card>[] = [
    {
      id: 'product',
      header: 'Product',
      cell: (card) => (
        <>
          {nameOf(card)} {!card.onSale && <Chip>Not on sale</Chip>}
        </>
      ),
    },
    {
      id: 'yearly',
      header: 'Paid yearly',
      width: 100,
      align: 'end',
      cell: ({ pricing }) => formatMoney(pricing, currency),
    },
    {
      id: 'monthly',
      header: 'Paid monthly',
      width: 108,
      align: 'end',
      cell: ({ monthlyPricing }) => formatMoney(monthlyPricing, currency),
    },
    { id: 'unit', header: 'Unit', width: 200, secondary: true, cell: ({ pricingUnit }) => pricingUnit },
    {
      id: 'features',
      header: 'Features',
      secondary: true,
      cell: ({ features }) =>
        features.length === FEATURES.length ? 'All' : features.map((one) => FEATURE_LABELS[one]).join(', '),
    },
    actionsColumn(nameOf, (card) => [
      { label: 'Edit', run: () => setEdited(card) },
      {
        label: 'Restore defaults',
        run: () => reset.mutate({ productType: card.assetType, productPlan: card.productPlan }),
      },
    ]),
  ];
  return (
    <>
      <Muted>
        A new price applies to new orders only. A change of features applies at once, to running plans too.
      </Muted>
      <LocalTable label="Prices" columns={columns} items={cards} />
      {edited && <PriceDialog card={edited} onClose={() => setEdited(undefined)} />}
    </>
  );
}

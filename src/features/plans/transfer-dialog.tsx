import { Field, Input, Select } from '@fluentui/react-components';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphqlMutation } from '@/api/use-graphql';
import { Muted } from '@/ui/detail-frame';
import { FormDialog } from '@/ui/form-dialog';
import type { Plan } from './plan-fields';
import { countProblem } from './slot-picker';

const Transfer = graphql(`
  mutation TransferPlan($planId: Int!, $from: Int!, $to: Int!, $products: [ProductCountInput!]!) {
    transferPlan(
      planId: $planId
      sourceOrganisationId: $from
      destinationOrganisationId: $to
      products: $products
    ) {
      plan {
        id
      }
    }
  }
`);

interface TransferDialogProps {
  plan: Plan;
  destinations: readonly { id: number; name: string }[];
  onClose: () => void;
}

export function TransferDialog({ plan, destinations, onClose }: TransferDialogProps): ReactNode {
  const [to, setTo] = useState(destinations[0]?.id ?? 0);
  const [counts, setCounts] = useState<Record<string, string>>({});
  const transfer = useGraphqlMutation(Transfer, {
    quiet: true,
    success: 'Slots transferred',
    onSuccess: onClose,
  });
  const rows = plan.slots.map((slots) => {
    const typed = counts[slots.name] ?? '0';
    return { ...slots, typed, problem: countProblem(typed, slots.count) };
  });
  const submit = (): void => {
    if (rows.some(({ problem }) => problem)) return;
    const products = rows.map(({ productType, productPlan, typed }) => ({
      productType,
      productPlan,
      count: Number(typed),
    }));
    transfer.mutate({ planId: plan.id, from: plan.organisation.id, to, products });
  };
  return (
    <FormDialog
      title="Transfer slots"
      submitLabel="Transfer"
      onSubmit={submit}
      onClose={onClose}
      pending={transfer.isPending}
      error={transfer.error}
    >
      <Muted>Only free slots can move. They take their features along, and who pays does not change.</Muted>
      <Field label="To">
        <Select value={to} onChange={(_event, { value }) => setTo(Number(value))}>
          {destinations.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </Field>
      {rows.map(({ name, count, typed, problem }) => (
        <Field key={name} label={`${name}, of ${count}`} validationMessage={problem}>
          <Input
            inputMode="numeric"
            value={typed}
            onChange={(_event, { value }) => setCounts({ ...counts, [name]: value })}
          />
        </Field>
      ))}
    </FormDialog>
  );
}

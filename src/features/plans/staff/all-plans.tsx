import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { formatMoney } from '@/domain/money';
import { PROVIDER_LABELS } from '@/domain/plan';
import { confirm } from '@/ui/confirm';
import { FormDialog } from '@/ui/form-dialog';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { formatDate } from '@/ui/time';
import { InvoiceTable } from '../invoice-table';
import { type Invoice, type Plan, PlanFields } from '../plan-fields';
import { StatusChip } from '../status-chip';

const PlansQuery = graphql(
  `
    query AllPlans($page: Int, $numberElements: Int) {
      allPlans(page: $page, numberElements: $numberElements) {
        pageInfo {
          count
        }
        plans {
          ...PlanFields
        }
      }
    }
  `,
  [PlanFields],
);

const Revoke = graphql(`
  mutation RevokePlan($planId: Int!) {
    revokePlan(planId: $planId) {
      plan {
        id
      }
    }
  }
`);

const COLUMNS: Column<Plan>[] = [
  { id: 'organisation', header: 'Organisation', cell: ({ organisation }) => organisation.name },
  { id: 'plan', header: 'Plan', secondary: true, cell: ({ planName }) => planName },
  {
    id: 'reference',
    header: 'Reference',
    width: 150,
    secondary: true,
    cell: ({ subscription }) => subscription?.payment.reference,
  },
  {
    id: 'provider',
    header: 'Paid by',
    width: 120,
    secondary: true,
    cell: ({ subscription }) => subscription && PROVIDER_LABELS[subscription.payment.provider],
  },
  {
    id: 'amount',
    header: 'Amount',
    width: 120,
    align: 'end',
    secondary: true,
    cell: ({ subscription }) => subscription && formatMoney(subscription.amount, subscription.currency),
  },
  {
    id: 'until',
    header: 'Paid until',
    width: 120,
    secondary: true,
    cell: ({ paidUntil }) => paidUntil && formatDate(paidUntil),
  },
  { id: 'status', header: 'Status', width: 150, cell: ({ status }) => <StatusChip status={status} /> },
];

export function AllPlans(): ReactNode {
  const view = useListView();
  const query = useGraphql(
    PlansQuery,
    { page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const revoke = useGraphqlMutation(Revoke, { success: 'Plan ended' });
  const [invoices, setInvoices] = useState<Invoice[]>();
  const close = (): void => setInvoices(undefined);
  const end = async ({ id, planName, organisation }: Plan): Promise<void> => {
    const message = `${organisation.name} loses ${planName} at once. Its charges are stopped if the provider is still set up. Nothing is refunded.`;
    if (await confirm({ title: 'End this plan now?', message, confirmLabel: 'End now', danger: true }))
      revoke.mutate({ planId: id });
  };
  const menu = actionsColumn<Plan>(
    ({ planName }) => planName,
    (plan) => [
      {
        label: 'Invoices',
        disabled: !plan.subscription?.invoices.length,
        run: () => setInvoices(plan.subscription?.invoices),
      },
      {
        label: 'End now',
        disabled: plan.status === 'ENDED' || plan.status === 'ABANDONED',
        run: () => end(plan),
      },
    ],
  );
  return (
    <>
      <DataTable
        label="Plans"
        columns={[...COLUMNS, menu]}
        items={query.data?.allPlans.plans}
        keyOf={({ id }) => id}
        query={query}
        view={view}
        count={query.data?.allPlans.pageInfo.count}
        empty={<EmptyState title="No plans yet" />}
      />
      {invoices && (
        <FormDialog
          title="Invoices"
          submitLabel="Close"
          cancelLabel={null}
          width={920}
          onSubmit={close}
          onClose={close}
        >
          <InvoiceTable invoices={invoices} />
        </FormDialog>
      )}
    </>
  );
}

import { Button, Field, Input, Select } from '@fluentui/react-components';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { CURRENCIES, formatMoney } from '@/domain/money';
import { FormDialog } from '@/ui/form-dialog';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { formatDate } from '@/ui/time';
import { InvoiceDownload } from '../invoice-table';
import { InvoiceFields } from '../plan-fields';

const WiresQuery = graphql(
  `
    query PendingWires($page: Int, $numberElements: Int) {
      pendingWires(page: $page, numberElements: $numberElements) {
        pageInfo {
          count
        }
        invoices {
          ...InvoiceFields
          reference
          organisation {
            name
          }
        }
      }
    }
  `,
  [InvoiceFields],
);

const Confirm = graphql(`
  mutation ConfirmWire($invoiceId: Int!, $amount: String!, $currency: String!) {
    confirmWire(invoiceId: $invoiceId, amount: $amount, currency: $currency) {
      invoice {
        id
      }
    }
  }
`);

type Wire = ResultOf<typeof WiresQuery>['pendingWires']['invoices'][number];

function ConfirmDialog({ wire, onClose }: { wire: Wire; onClose: () => void }): ReactNode {
  const [amount, setAmount] = useState('');
  const [currency, setCurrency] = useState(wire.currency);
  const confirm = useGraphqlMutation(Confirm, {
    quiet: true,
    success: `${wire.number} is paid`,
    onSuccess: onClose,
  });
  return (
    <FormDialog
      title={`Confirm ${wire.number}`}
      submitLabel="Confirm"
      onSubmit={() => confirm.mutate({ invoiceId: wire.id, amount, currency })}
      onClose={onClose}
      pending={confirm.isPending}
      error={confirm.error}
    >
      <span>
        Enter what your bank shows from {wire.organisation.name} under the reference <b>{wire.reference}</b>.
      </span>
      <Field label="Amount received">
        <Input inputMode="decimal" value={amount} onChange={(_event, { value }) => setAmount(value)} />
      </Field>
      <Field label="Currency">
        <Select value={currency} onChange={(_event, { value }) => setCurrency(value)}>
          {CURRENCIES.map((code) => (
            <option key={code}>{code}</option>
          ))}
        </Select>
      </Field>
    </FormDialog>
  );
}

export function PendingWires(): ReactNode {
  const view = useListView();
  const query = useGraphql(
    WiresQuery,
    { page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const [confirming, setConfirming] = useState<Wire>();
  const columns: Column<Wire>[] = [
    {
      id: 'organisation',
      header: 'Organisation',
      secondary: true,
      cell: ({ organisation }) => organisation.name,
    },
    { id: 'reference', header: 'Reference', width: 156, cell: ({ reference }) => reference },
    { id: 'number', header: 'Invoice', width: 130, secondary: true, cell: ({ number }) => number },
    {
      id: 'issued',
      header: 'Issued',
      width: 130,
      secondary: true,
      cell: ({ createdTime }) => formatDate(createdTime),
    },
    {
      id: 'amount',
      header: 'Amount',
      width: 110,
      align: 'end',
      cell: ({ amount, currency }) => formatMoney(amount, currency),
    },
    {
      id: 'download',
      header: 'Download',
      width: 48,
      unlabelled: true,
      secondary: true,
      cell: (wire) => <InvoiceDownload invoice={wire} />,
    },
    {
      id: 'confirm',
      header: 'Confirm',
      width: 100,
      unlabelled: true,
      cell: (wire) => (
        <Button size="small" aria-label={`Confirm ${wire.number}`} onClick={() => setConfirming(wire)}>
          Confirm
        </Button>
      ),
    },
  ];
  return (
    <>
      <DataTable
        label="Pending wires"
        columns={columns}
        items={query.data?.pendingWires.invoices}
        keyOf={({ id }) => id}
        query={query}
        view={view}
        count={query.data?.pendingWires.pageInfo.count}
        empty={<EmptyState title="No invoice awaits a wire" />}
      />
      {confirming && <ConfirmDialog wire={confirming} onClose={() => setConfirming(undefined)} />}
    </>
  );
}

import { ArrowDownloadRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { downloadFile } from '@/api/download';
import { useHost } from '@/api/host-context';
import { messageOf } from '@/domain/errors';
import { formatMoney } from '@/domain/money';
import { ActionButton } from '@/ui/action-button';
import { alerts } from '@/ui/alerts';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { formatDate } from '@/ui/time';
import type { Invoice } from './plan-fields';
import { StatusChip } from './status-chip';

export function InvoiceDownload({ invoice: { id, number } }: { invoice: Invoice }): ReactNode {
  const host = useHost();
  const run = (): Promise<void> =>
    downloadFile(host, `/apis/invoice/${id}`, `${number}.pdf`).catch((error: unknown) =>
      alerts.error(messageOf(error)),
    );
  return (
    <ActionButton
      iconOnly
      size="small"
      action={{ label: `Download ${number}`, icon: <ArrowDownloadRegular />, run }}
    />
  );
}

const COLUMNS: Column<Invoice>[] = [
  { id: 'number', header: 'Invoice', cell: ({ number }) => number },
  { id: 'issued', header: 'Issued', secondary: true, cell: ({ createdTime }) => formatDate(createdTime) },
  {
    id: 'period',
    header: 'Period',
    width: 240,
    secondary: true,
    cell: ({ periodStart, periodEnd }) =>
      periodStart && periodEnd && `${formatDate(periodStart)} – ${formatDate(periodEnd)}`,
  },
  {
    id: 'amount',
    header: 'Amount',
    width: 116,
    align: 'end',
    cell: ({ amount, currency }) => formatMoney(amount, currency),
  },
  {
    id: 'status',
    header: 'Status',
    width: 90,
    secondary: true,
    cell: ({ status }) => <StatusChip status={status} />,
  },
  {
    id: 'download',
    header: 'Download',
    width: 48,
    unlabelled: true,
    cell: (invoice) => <InvoiceDownload invoice={invoice} />,
  },
];

export function InvoiceTable({ invoices }: { invoices: readonly Invoice[] }): ReactNode {
  return <LocalTable label="Invoices" columns={COLUMNS} items={invoices} pageSize={10} />;
}

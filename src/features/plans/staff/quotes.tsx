import { AddRegular } from '@fluentui/react-icons';
import type { ResultOf } from 'gql.tada';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { formatMoney } from '@/domain/money';
import { FREQUENCY_LABELS } from '@/domain/plan';
import { ActionButton } from '@/ui/action-button';
import { CopyButton } from '@/ui/copy-button';
import { Muted, Row } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { formatDate } from '@/ui/time';
import { StatusChip } from '../status-chip';
import { QuoteDialog } from './quote-dialog';
import type { Settings } from './settings';

const QuotesQuery = graphql(`
  query Quotes($page: Int, $numberElements: Int) {
    quotes(page: $page, numberElements: $numberElements) {
      pageInfo {
        count
      }
      quotes {
        id
        path
        name
        status
        frequency
        amount
        currency
        expiryTime
        organisation {
          name
        }
      }
    }
  }
`);

const Withdraw = graphql(`
  mutation WithdrawQuote($quoteId: Int!) {
    withdrawQuote(quoteId: $quoteId) {
      quote {
        id
      }
    }
  }
`);

type Quote = ResultOf<typeof QuotesQuery>['quotes']['quotes'][number];

export function Quotes({ settings }: { settings: Settings }): ReactNode {
  const { serverUrl } = useHost().session();
  const view = useListView();
  const query = useGraphql(
    QuotesQuery,
    { page: view.page, numberElements: view.pageSize },
    { keepPrevious: true },
  );
  const withdraw = useGraphqlMutation(Withdraw, { success: 'Quote withdrawn' });
  const [creating, setCreating] = useState(false);
  const columns: Column<Quote>[] = [
    { id: 'organisation', header: 'Organisation', cell: ({ organisation }) => organisation.name },
    { id: 'name', header: 'Plan', secondary: true, cell: ({ name }) => name },
    {
      id: 'amount',
      header: 'Amount',
      width: 130,
      align: 'end',
      secondary: true,
      cell: ({ amount, currency }) => formatMoney(amount, currency),
    },
    {
      id: 'period',
      header: 'Billing period',
      width: 150,
      secondary: true,
      cell: ({ frequency }) => FREQUENCY_LABELS[frequency],
    },
    {
      id: 'expiry',
      header: 'Valid until',
      width: 130,
      secondary: true,
      cell: ({ expiryTime }) => formatDate(expiryTime),
    },
    { id: 'status', header: 'Status', width: 110, cell: ({ status }) => <StatusChip status={status} /> },
    {
      id: 'link',
      header: 'Link',
      width: 48,
      unlabelled: true,
      cell: ({ path }) => <CopyButton text={serverUrl + path} label="Copy the link" />,
    },
    actionsColumn(
      ({ name }) => name,
      ({ id, status }) =>
        status === 'OPEN' ? [{ label: 'Withdraw', run: () => withdraw.mutate({ quoteId: id }) }] : [],
    ),
  ];
  return (
    <>
      <Row gap={12}>
        <ActionButton
          action={{
            label: 'New quote',
            icon: <AddRegular />,
            primary: true,
            disabled: !settings.enabled,
            run: () => setCreating(true),
          }}
        />
        <Muted>
          {settings.enabled
            ? 'Any slots at your own price, for one organisation.'
            : 'Switch billing on first.'}
        </Muted>
      </Row>
      <DataTable
        label="Quotes"
        columns={columns}
        items={query.data?.quotes.quotes}
        keyOf={({ id }) => id}
        query={query}
        view={view}
        count={query.data?.quotes.pageInfo.count}
        empty={<EmptyState title="No quotes yet" />}
      />
      {creating && <QuoteDialog settings={settings} onClose={() => setCreating(false)} />}
    </>
  );
}

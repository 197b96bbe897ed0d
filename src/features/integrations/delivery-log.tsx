import { Input, Select } from '@fluentui/react-components';
import { ArrowClockwiseRegular, DismissRegular, SearchRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { DELIVERY_STATES, type IntegrationKind, LOG_DAYS } from '@/domain/integration';
import { Row, Section } from '@/ui/detail-frame';
import { EmptyState } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import { DataTable } from '@/ui/table/data-table';
import { useListView } from '@/ui/table/use-list-view';
import { DeliveriesQuery, type Delivery, DELIVERY_LOOKS, useDeliveryColumns } from './delivery-columns';
import { type Integration, POLL_MS } from './integrations';

const Retry = graphql(`
  mutation RetryDelivery($id: Int!) {
    retryDelivery(deliveryId: $id) {
      delivery {
        id
      }
    }
  }
`);

const Dismiss = graphql(`
  mutation DismissDelivery($id: Int!) {
    dismissDelivery(deliveryId: $id) {
      result
    }
  }
`);

const NO_FILTER = { state: '', integration: '', search: '' };

export function DeliveryLog({
  kind,
  integrations,
}: {
  kind?: IntegrationKind;
  integrations: Integration[];
}): ReactNode {
  const view = useListView();
  const [filter, setFilter] = useState(NO_FILTER);
  const query = useGraphql(
    DeliveriesQuery,
    {
      kind,
      integrationId: integrations.find(({ id }) => String(id) === filter.integration)?.id,
      states: DELIVERY_STATES.filter((state) => state === filter.state),
      search: filter.search,
      page: view.page,
      numberElements: view.pageSize,
    },
    {
      keepPrevious: true,
      poll: (result) =>
        POLL_MS[result?.deliveries.deliveries.some((one) => one.nextTryTime) ? 'busy' : 'quiet'],
    },
  );
  const retrying = useGraphqlMutation(Retry, { success: 'Queued again' });
  const dismissing = useGraphqlMutation(Dismiss, { success: 'Delivery dismissed' });

  function change(part: Partial<typeof NO_FILTER>): void {
    setFilter({ ...filter, ...part });
    view.onPaging({ page: 1, pageSize: view.pageSize });
  }
  const actions = actionsColumn<Delivery>(
    ({ title }) => title,
    ({ id, state }) => {
      const retry = { icon: <ArrowClockwiseRegular />, run: () => retrying.mutate({ id }) };
      if (state === 'DELIVERED') return [];
      if (state === 'PENDING') return [{ ...retry, label: 'Send now' }];
      return [
        { ...retry, label: 'Retry' },
        { label: 'Dismiss', icon: <DismissRegular />, run: () => dismissing.mutate({ id }) },
      ];
    },
  );
  const several = integrations.length > 1;
  const columns = useDeliveryColumns(several);

  return (
    <Section title="Delivery log" bare>
      <Row>
        <Input
          type="search"
          aria-label="Search the log"
          placeholder="Search"
          contentBefore={<SearchRegular />}
          value={filter.search}
          onChange={(_event, { value }) => change({ search: value })}
        />
        <Select
          aria-label="State"
          value={filter.state}
          onChange={(_event, { value }) => change({ state: value })}
        >
          <option value="">Every state</option>
          {DELIVERY_STATES.map((state) => (
            <option key={state} value={state}>
              {DELIVERY_LOOKS[state].label}
            </option>
          ))}
        </Select>
        {several && (
          <Select
            aria-label="Integration"
            value={filter.integration}
            onChange={(_event, { value }) => change({ integration: value })}
          >
            <option value="">Every integration</option>
            {integrations.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
      </Row>
      <DataTable
        label="Deliveries"
        columns={[...columns, actions]}
        items={query.data?.deliveries.deliveries}
        count={query.data?.deliveries.pageInfo.count}
        query={query}
        view={view}
        keyOf={({ id }) => id}
        onClearFilters={Object.values(filter).some(Boolean) ? () => change(NO_FILTER) : undefined}
        empty={
          <EmptyState title="No deliveries yet">
            Each delivery is listed here for {LOG_DAYS.DELIVERED} days, and a failed one for {LOG_DAYS.FAILED}
            .
          </EmptyState>
        }
      />
    </Section>
  );
}

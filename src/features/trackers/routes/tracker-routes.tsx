import { AddRegular, ArrowSyncRegular, DeleteRegular, EditRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import type { Action } from '@/ui/action';
import { ActionButton } from '@/ui/action-button';
import { Chip } from '@/ui/chips/chip';
import { RISK_LOOKS } from '@/ui/chips/risk-chip';
import { confirm } from '@/ui/confirm';
import { Muted, Row, Section } from '@/ui/detail-frame';
import { EmptyState, Loaded } from '@/ui/states';
import { actionsColumn } from '@/ui/table/actions-column';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { type Route, RoutesQuery, SYNC_WORDS, UPDATE_WORDS, useOwnerNames } from './route';
import { RouteDialog, type RouteSite } from './route-dialog';

const Sync = graphql(`
  mutation SyncTrackerRoute($id: Int!) {
    syncTrackerRoute(routeId: $id) {
      route {
        id
      }
    }
  }
`);

const Delete = graphql(`
  mutation DeleteTrackerRoute($id: Int!) {
    deleteTrackerRoute(routeId: $id) {
      result
    }
  }
`);

const POLL_MS = 3000;

function Counts({ route: { linkedCount, waitingCount, troubledCount } }: { route: Route }): ReactNode {
  return (
    <Row gap={6}>
      {linkedCount.toLocaleString('en')}
      {waitingCount > 0 && <Chip tone="blue">{waitingCount.toLocaleString('en')} waiting</Chip>}
      {troubledCount > 0 && <Chip tone="red">{troubledCount.toLocaleString('en')} failing</Chip>}
    </Row>
  );
}

/** The routes of one integration, for an admin. The vendor's page gives the fields that choose a project or table. */
export function TrackerRoutes(site: RouteSite): ReactNode {
  const query = useGraphql(RoutesQuery, { integrationId: site.integrationId }, { poll: POLL_MS });
  const { nameOf } = useOwnerNames();
  const [editing, setEditing] = useState<{ route?: Route }>();
  const sync = useGraphqlMutation(Sync, { success: 'Sync started' });
  const deletion = useGraphqlMutation(Delete, { success: 'Route deleted' });
  const add: Action = { label: 'Add a route', icon: <AddRegular />, run: () => setEditing({}) };

  async function remove({ id, target }: Route): Promise<void> {
    const message =
      'Its issues stay linked, and are then synced only on demand. Those that still wait are not created.';
    if (
      await confirm({
        title: `Delete the route to ${target.label}?`,
        message,
        confirmLabel: 'Delete',
        danger: true,
      })
    )
      deletion.mutate({ id });
  }

  const columns: Column<Route>[] = [
    { id: 'target', header: 'Goes to', cell: ({ target }) => target.label },
    {
      id: 'owners',
      header: 'Owners',
      secondary: true,
      cell: ({ ownerIds }) => ownerIds.map(nameOf).join(', ') || <Muted>Any</Muted>,
    },
    {
      id: 'ratings',
      header: 'Ratings',
      secondary: true,
      cell: ({ ratings }) =>
        ratings.map((rating) => RISK_LOOKS[rating].label).join(', ') || <Muted>Any</Muted>,
    },
    {
      id: 'sync',
      header: 'Sync mode',
      width: 104,
      secondary: true,
      cell: ({ syncMode }) => SYNC_WORDS[syncMode].label,
    },
    {
      id: 'update',
      header: 'Update mode',
      width: 116,
      secondary: true,
      cell: ({ updateMode }) => UPDATE_WORDS[updateMode].label,
    },
    { id: 'issues', header: 'Issues', cell: (route) => <Counts route={route} /> },
    actionsColumn(
      ({ target }) => target.label,
      (route) => [
        { label: 'Edit', icon: <EditRegular />, run: () => setEditing({ route }) },
        { label: 'Sync now', icon: <ArrowSyncRegular />, run: () => sync.mutate({ id: route.id }) },
        { label: 'Delete', icon: <DeleteRegular />, run: () => remove(route) },
      ],
    ),
  ];
  return (
    <Section
      bare
      title="Routes"
      controls={Boolean(query.data?.trackerRoutes.length) && <ActionButton action={add} />}
    >
      <Loaded query={query}>
        {({ trackerRoutes }) => (
          <LocalTable
            label="Routes"
            columns={columns}
            items={trackerRoutes}
            empty={
              <EmptyState title="No routes yet" action={{ ...add, primary: true }}>
                A route says which tickets go where, by their owner and rating, and how they are kept in step.
              </EmptyState>
            }
          />
        )}
      </Loaded>
      {editing && <RouteDialog site={site} route={editing.route} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}

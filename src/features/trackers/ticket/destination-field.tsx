import { Field, Select } from '@fluentui/react-components';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql } from '@/api/use-graphql';

const DestinationsQuery = graphql(`
  query TrackerDestinations($ticketKey: String) {
    trackerDestinations(ticketKey: $ticketKey) {
      routeId
      integrationId
      integrationName
      isOwn
      target {
        label
      }
    }
  }
`);

export type Destination = ResultOf<typeof DestinationsQuery>['trackerDestinations'][number];

export function useDestinations(ticketKey?: string): Destination[] {
  return useGraphql(DestinationsQuery, { ticketKey }).data?.trackerDestinations ?? [];
}

interface DestinationFieldProps {
  destinations: Destination[];
  routeId: number | undefined;
  /** Offers to leave the choice to each ticket's owner and rating. */
  optional?: boolean;
  onChange: (routeId: number | undefined) => void;
}

export function DestinationField({
  destinations,
  routeId,
  optional,
  onChange,
}: DestinationFieldProps): ReactNode {
  const isOwn = destinations.find((one) => one.routeId === routeId)?.isOwn;
  const toSeveral = routeId === undefined && new Set(destinations.map((one) => one.integrationId)).size > 1;
  const ownHint = isOwn ? "This ticket's owner and rating lead here." : undefined;
  return (
    <Field
      label="Route"
      hint={toSeveral ? 'A ticket gets an issue in every integration that has a route for it.' : ownHint}
    >
      <Select
        value={String(routeId ?? '')}
        onChange={(_event, { value }) => onChange(value ? Number(value) : undefined)}
      >
        {optional && <option value="">By each ticket's owner and rating</option>}
        {destinations.map((one) => (
          <option key={one.routeId} value={one.routeId}>
            {one.integrationName}: {one.target.label}
          </option>
        ))}
      </Select>
    </Field>
  );
}

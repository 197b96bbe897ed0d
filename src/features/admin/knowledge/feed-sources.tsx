import { Button } from '@fluentui/react-components';
import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { useGraphql, useGraphqlMutation } from '@/api/use-graphql';
import { alerts } from '@/ui/alerts';
import { Chip } from '@/ui/chips/chip';
import { Muted, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import type { Column } from '@/ui/table/column';
import { DataTable } from '@/ui/table/data-table';
import { RelativeTime } from '@/ui/time';

const SourcesQuery = graphql(`
  query FeedSources {
    feedSources {
      format
      label
      state
      isFetched
      dataTime
      checkTime
      problems
    }
  }
`);

const FetchFeeds = graphql(`
  mutation FetchAdvisoryFeeds($format: FeedFormat!) {
    fetchAdvisoryFeeds(format: $format) {
      problems
    }
  }
`);

type Source = ResultOf<typeof SourcesQuery>['feedSources'][number];

const STATES = {
  FRESH: <Chip tone="green">Up to date</Chip>,
  STALE: <Chip tone="yellow">Out of date</Chip>,
  MISSING: <Chip>Missing</Chip>,
};

function FetchButton({ source: { format, label } }: { source: Source }): ReactNode {
  const fetching = useGraphqlMutation(FetchFeeds, {
    onSuccess: ({ fetchAdvisoryFeeds: { problems } }) =>
      problems.length > 0
        ? alerts.error(`${label} could not be fetched in full.`)
        : alerts.success(`Fetched ${label}`),
  });
  return (
    <Button
      size="small"
      aria-label={`Fetch now: ${label}`}
      disabledFocusable={fetching.isPending}
      onClick={() => fetching.mutate({ format })}
    >
      {fetching.isPending ? 'Fetching…' : 'Fetch now'}
    </Button>
  );
}

const COLUMNS: readonly Column<Source>[] = [
  { id: 'source', header: 'Source', width: 90, cell: ({ label }) => label },
  { id: 'state', header: 'State', cell: ({ state }) => STATES[state] },
  {
    id: 'age',
    header: 'Data from',
    secondary: true,
    cell: ({ dataTime }) => dataTime && <RelativeTime time={dataTime} />,
  },
  {
    id: 'fetched',
    header: 'Last fetch',
    secondary: true,
    cell: ({ checkTime }) => (checkTime ? <RelativeTime time={checkTime} /> : <Muted>Never</Muted>),
  },
  {
    id: 'fetching',
    header: 'Fetching',
    width: 130,
    cell: (source) =>
      source.isFetched ? <FetchButton source={source} /> : <Link to="/admin">Switched off</Link>,
  },
];

export function FeedSources(): ReactNode {
  const query = useGraphql(SourcesQuery, {}, { poll: 15_000 });
  const sources = query.data?.feedSources;
  return (
    <Stack gap={12}>
      <DataTable
        label="Sources of feeds"
        columns={COLUMNS}
        items={sources}
        query={query}
        keyOf={({ format }) => format}
        empty={null}
      />
      {sources
        ?.filter(({ problems }) => problems.length > 0)
        .map(({ label, problems, dataTime }) => (
          <Notice key={label} type="warning">
            <strong>The last fetch of {label} failed.</strong>{' '}
            {dataTime && 'The last good feed stays in use.'}
            {problems.map((problem) => (
              <div key={problem}>{problem}</div>
            ))}
          </Notice>
        ))}
    </Stack>
  );
}

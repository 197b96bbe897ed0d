import type { ReactNode } from 'react';
import type { AppEndpoint } from '@/domain/observation';
import { Muted, Section } from '@/ui/detail-frame';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { Wrapped } from '@/ui/table/wrapped';

const COLUMNS: Column<AppEndpoint>[] = [
  {
    id: 'address',
    header: 'Address',
    cell: ({ method, scheme, host, port, path }) => (
      <Wrapped>
        {method && <b>{method} </b>}
        {`${scheme}://${host}${port ? `:${port}` : ''}${path}`}
      </Wrapped>
    ),
  },
  {
    id: 'foundIn',
    header: 'Named in',
    secondary: true,
    cell: ({ foundIn }) => (
      <Wrapped>
        <Muted>{foundIn}</Muted>
      </Wrapped>
    ),
  },
];

export function Endpoints({ endpoints }: { endpoints?: AppEndpoint[] }): ReactNode {
  if (endpoints?.length) {
    return (
      <Section bare title={`Endpoints (${endpoints.length})`}>
        <LocalTable label="Endpoints" columns={COLUMNS} items={endpoints} pageSize={10} />
      </Section>
    );
  }
  return (
    <Section title="Endpoints">
      <Muted>
        {endpoints ? 'None was found in what could be read.' : 'Not recorded. Rescan the build to list them.'}
      </Muted>
    </Section>
  );
}

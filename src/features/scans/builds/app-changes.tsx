import type { ResultOf } from 'gql.tada';
import type { ReactNode } from 'react';
import { graphql } from '@/api/graphql';
import { APP_PARTS, type AppPart } from '@/domain/app-comparison';
import { Chip } from '@/ui/chips/chip';
import { Muted, Section } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { Wrapped } from '@/ui/table/wrapped';

const AppChangeFields = graphql(`
  fragment AppChangeFields on AppChange {
    name
    change
    before
    after
  }
`);

export const AppComparisonFields = graphql(
  `
    fragment AppComparisonFields on AppComparison {
      partial
      permissions {
        ...AppChangeFields
      }
      components {
        ...AppChangeFields
      }
      hosts {
        ...AppChangeFields
      }
      libraries {
        ...AppChangeFields
      }
    }
  `,
  [AppChangeFields],
);

type Change = ResultOf<typeof AppChangeFields> & { part: AppPart };

const NOUNS: Record<AppPart, string> = {
  permissions: 'Permission',
  components: 'Component',
  hosts: 'Host',
  libraries: 'Library',
};

const CHIPS = {
  ADDED: <Chip tone="orange">New</Chip>,
  CHANGED: <Chip tone="blue">Changed</Chip>,
  REMOVED: <Chip>Removed</Chip>,
};

const COLUMNS: Column<Change>[] = [
  { id: 'part', header: 'Kind', width: 110, secondary: true, cell: ({ part }) => NOUNS[part] },
  {
    id: 'name',
    header: 'Name',
    cell: ({ name, change, before, after }) => (
      <Wrapped>
        {name}{' '}
        <Muted>
          {change === 'CHANGED' ? `${before ?? 'unknown'} → ${after ?? 'unknown'}` : (after ?? before)}
        </Muted>
      </Wrapped>
    ),
  },
  { id: 'change', header: 'Change', width: 104, cell: ({ change }) => CHIPS[change] },
];

export function AppChanges({ app }: { app: ResultOf<typeof AppComparisonFields> }): ReactNode {
  const changes = APP_PARTS.flatMap((part) => app[part]?.map((change) => ({ ...change, part })) ?? []);
  const notes = Object.entries({
    'The same in both': APP_PARTS.filter((part) => app[part]?.length === 0),
    'Not recorded by both scans': APP_PARTS.filter((part) => !app[part]),
  }).flatMap(([words, parts]) => (parts.length > 0 ? [`${words}: ${parts.join(', ')}.`] : []));
  return (
    <Section bare title="What changed in the app">
      {app.partial && (
        <Notice type="warning">
          One of the scans could not read all of its build. What seems new or removed may only have been
          unread.
        </Notice>
      )}
      {changes.length > 0 && <LocalTable label="Changes in the app" columns={COLUMNS} items={changes} />}
      {notes.length > 0 && <Muted>{notes.join(' ')}</Muted>}
    </Section>
  );
}

import type { ReactNode } from 'react';
import { Chip } from '@/ui/chips/chip';
import { Muted, Section } from '@/ui/detail-frame';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { Wrapped } from '@/ui/table/wrapped';
import { typeLabel } from '../asset-name';
import type { Preview } from './import-queries';

const OUTCOMES: Partial<Record<string, ReactNode>> = {
  created: <Chip tone="green">New</Chip>,
  updated: <Chip tone="blue">Update</Chip>,
  skipped: <Chip>Exists, left as it is</Chip>,
  refused: <Chip tone="red">Refused</Chip>,
};

const COLUMNS: Column<Preview['rows'][number]>[] = [
  { id: 'line', header: 'Line', width: 64, cell: ({ line }) => line },
  { id: 'asset', header: 'Asset', cell: ({ asset }) => <bdi title={asset}>{asset}</bdi> },
  {
    id: 'type',
    header: 'Type',
    width: 100,
    secondary: true,
    cell: ({ type, reason }) => (reason ? type : typeLabel(type)),
  },
  { id: 'owner', header: 'Owner', width: 120, secondary: true, cell: ({ owner }) => owner },
  { id: 'location', header: 'Location', width: 120, secondary: true, cell: ({ location }) => location },
  {
    id: 'tags',
    header: 'Tags',
    width: 160,
    secondary: true,
    cell: ({ tags }) => <span title={tags}>{tags}</span>,
  },
  {
    id: 'outcome',
    header: 'Outcome',
    cell: ({ outcome, reason }) => (
      <Wrapped>
        {OUTCOMES[outcome]} {reason}
      </Wrapped>
    ),
  },
];

export function ImportPreview({ preview }: { preview: Preview }): ReactNode {
  const { rows, rowCount, columns, ignoredColumns } = preview;
  return (
    <Section
      bare
      title={rows.length < rowCount ? `Preview of the first ${rows.length} rows` : 'Preview'}
      controls={<Muted>Columns read: {columns.join(', ')}</Muted>}
    >
      {ignoredColumns.length > 0 && (
        <Notice type="warning">
          These columns are not known, and are left out: {ignoredColumns.join(', ')}
        </Notice>
      )}
      <LocalTable
        label="Preview"
        columns={COLUMNS}
        items={rows}
        pageSize={10}
        empty={<EmptyState title="The file has no rows below its header" />}
      />
    </Section>
  );
}

import { Button, SearchBox, Switch } from '@fluentui/react-components';
import { ArrowDownloadRegular, LibraryRegular } from '@fluentui/react-icons';
import { type ReactNode, useState } from 'react';
import type { AppLibrary, AppSummary } from '@/domain/observation';
import { Chip } from '@/ui/chips/chip';
import { Muted, Row, Stack } from '@/ui/detail-frame';
import { EmptyState, NoMatchState } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { LocalTable } from '@/ui/table/local-table';
import { useReportDownload } from '../report-menu';
import { Wrapped } from '@/ui/table/wrapped';

const SOURCES: Record<AppLibrary['source'], string> = {
  detected: 'Detected',
  sbom: 'From an SBOM',
  both: 'Detected, and in an SBOM',
};

const COLUMNS: Column<AppLibrary>[] = [
  {
    id: 'name',
    header: 'Library',
    cell: ({ name, purl, tracker }) => (
      <Wrapped>
        <Row gap={6}>
          <span title={purl}>{name}</span>
          {tracker && <Chip tone="orange">{`Tracker: ${tracker.join(', ')}`}</Chip>}
        </Row>
      </Wrapped>
    ),
  },
  {
    id: 'version',
    header: 'Version',
    width: 130,
    cell: ({ version }) => (version ? <span title={version}>{version}</span> : <Muted>Unknown</Muted>),
  },
  {
    id: 'source',
    header: 'How it is known',
    secondary: true,
    cell: ({ source, foundIn }) => (
      <span title={foundIn}>
        {SOURCES[source]} <Muted>{foundIn}</Muted>
      </span>
    ),
  },
];

export function LibrariesTab({ scanId, app }: { scanId: number; app: AppSummary }): ReactNode {
  const { libraries, unread } = app;
  const [text, setText] = useState('');
  const [trackersOnly, setTrackersOnly] = useState(false);
  const download = useReportDownload(scanId);
  if (!libraries) {
    return (
      <EmptyState title="Not recorded" icon={<LibraryRegular />}>
        This scan is from a release of Glacis that did not list libraries. Rescan the build to see them.
      </EmptyState>
    );
  }
  const wanted = text.trim().toLowerCase();
  const trackers = libraries.filter(({ tracker }) => tracker);
  const shown = (trackersOnly ? trackers : libraries).filter(({ name, purl = '' }) =>
    `${name} ${purl}`.toLowerCase().includes(wanted),
  );
  const clear = (): void => {
    setText('');
    setTrackersOnly(false);
  };
  const none = (
    <EmptyState title="No library was recognised" icon={<LibraryRegular />}>
      Obfuscation and static linking can hide them. Add the build's SBOM to list them all.
    </EmptyState>
  );
  return (
    <Stack gap={10}>
      {unread && <Muted>The list may be incomplete. {unread}</Muted>}
      <Row>
        <SearchBox
          aria-label="Filter libraries"
          placeholder="Filter libraries"
          value={text}
          onChange={(_event, { value }) => setText(value)}
        />
        <Switch
          label={`Trackers only (${trackers.length})`}
          checked={trackersOnly}
          onChange={() => setTrackersOnly(!trackersOnly)}
        />
        <Button
          icon={<ArrowDownloadRegular />}
          style={{ marginLeft: 'auto' }}
          disabledFocusable={download.isPending}
          onClick={() => download.mutate('cyclonedx')}
        >
          Download CycloneDX
        </Button>
      </Row>
      <LocalTable
        key={`${trackersOnly} ${wanted}`}
        label="Libraries"
        columns={COLUMNS}
        items={shown}
        empty={libraries.length > 0 ? <NoMatchState onClear={clear} /> : none}
      />
    </Stack>
  );
}

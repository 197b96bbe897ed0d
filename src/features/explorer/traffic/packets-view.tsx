import { Select } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import { holdsPackets } from '@/domain/capture';
import { counted } from '@/domain/wording';
import { formatSize } from '@/ui/file-drop';
import { EmptyState, Loaded } from '@/ui/states';
import type { Column } from '@/ui/table/column';
import { DocumentFrame, DocumentNotes } from '../frame/document-frame';
import { PAGE_ROWS } from '../page-sizes';
import { RecordPage, RecordSearch } from '../runtime/record-page';
import { useRecordList } from '../runtime/use-record-list';
import { useIdeQuery } from '../use-ide-query';
import type { ViewProps } from '../view';
import { NoTraffic } from './no-traffic';
import { RecordTable } from './record-table';
import { type Capture, type Packet, PacketsQuery } from './traffic-queries';
import { useCaptures } from './use-captures';
import { useExport } from './use-export';

const titled = (text: string): ReactNode => <span title={text}>{text}</span>;

function endOf(address: string | null, port: number | null): ReactNode {
  if (address === null || port === null) return address;
  return titled(address.includes(':') ? `[${address}]:${port}` : `${address}:${port}`);
}

const COLUMNS: Column<Packet>[] = [
  { id: 'number', header: 'No.', width: 64, align: 'end', cell: ({ number }) => number },
  {
    id: 'time',
    header: 'Seconds',
    width: 96,
    secondary: true,
    align: 'end',
    cell: ({ time, offset }) => <span title={time}>{offset.toFixed(6)}</span>,
  },
  {
    id: 'source',
    header: 'Source',
    width: 170,
    secondary: true,
    cell: ({ source, sourcePort }) => endOf(source, sourcePort),
  },
  {
    id: 'destination',
    header: 'Destination',
    width: 170,
    secondary: true,
    cell: ({ destination, destinationPort }) => endOf(destination, destinationPort),
  },
  { id: 'protocol', header: 'Protocol', width: 72, cell: ({ protocol }) => protocol },
  { id: 'length', header: 'Length', width: 64, secondary: true, align: 'end', cell: ({ length }) => length },
  { id: 'summary', header: 'Summary', cell: ({ summary }) => titled(summary) },
];

function PacketList({
  scanId,
  address,
  files,
  file,
}: ViewProps & { files: Capture[]; file: Capture }): ReactNode {
  const exporting = useExport();
  const { view, paging, searches, narrow } = useRecordList(address, PAGE_ROWS.packets);
  const query = useIdeQuery(
    PacketsQuery,
    { scanId, captureId: file.id, searches, ...paging },
    { keepPrevious: true },
  );
  const { pageInfo, packets = [] } = query.data?.scan.ide.pcapFiles[0]?.packets ?? {};
  return (
    <DocumentFrame
      caption={[file.name, formatSize(file.size), counted(file.packetCount, 'packet')].join(' · ')}
      actions={[{ ...exporting('Download the file', file.id, 'pcap'), permission: 'WRITE' }]}
      controls={
        <>
          {files.length > 1 && (
            <Select
              size="small"
              aria-label="File"
              style={{ maxWidth: 240 }}
              value={file.id}
              onChange={(_event, { value }) => narrow({ capture: value })}
            >
              {files.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          )}
          <RecordSearch
            label="Protocol, port, address or name"
            value={address.search}
            onChange={(search) => narrow({ search })}
          />
        </>
      }
    >
      <DocumentNotes notes={file.warnings} />
      <RecordPage
        label="List of packets"
        query={query}
        count={pageInfo?.count}
        view={view}
        onClearFilters={searches.length > 0 ? () => narrow({ search: undefined }) : undefined}
        empty={
          <EmptyState title="The packets of this file have not been saved">{file.scan.error}</EmptyState>
        }
      >
        <RecordTable
          label="Packets"
          columns={COLUMNS}
          items={packets}
          view={view}
          keyOf={({ number }) => String(number)}
        />
      </RecordPage>
    </DocumentFrame>
  );
}

const NONE = (
  <NoTraffic
    title="No packet captures"
    ofApp="Record the device's traffic with tcpdump, Wireshark or PCAPdroid, and upload the pcap or pcapng file."
    ofSite="Only the scan of an app takes packet captures."
  />
);

export function PacketsView(props: ViewProps): ReactNode {
  return (
    <Loaded query={useCaptures()}>
      {({ scan }) => {
        const files = scan.ide.captures.filter(({ format }) => holdsPackets(format));
        const file = files.find(({ id }) => String(id) === props.address.capture) ?? files.at(-1);
        return file ? <PacketList {...props} files={files} file={file} /> : NONE;
      }}
    </Loaded>
  );
}

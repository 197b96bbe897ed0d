import { CAPTURE_FORMATS, holdsPackets } from '@/domain/capture';
import { builder } from '../../../graphql/builder';
import { MessageType, pageType, pagingArgs, payloadType } from '../../../graphql/common';
import { ScanType } from '../../scans/graphql-types';
import { IdeType } from '../graphql-types';
import {
  addCapture,
  isCapture,
  listCaptures,
  listPackets,
  type StoredPacket,
  removeCapture,
  takesCaptures,
  type Capture,
} from '../../scans/traffic/capture-service';

const FormatType = builder.enumType('CaptureFormat', { values: CAPTURE_FORMATS });

const PacketType = builder.objectRef<StoredPacket>('Packet').implement({
  fields: (t) => ({
    number: t.exposeInt('number', { description: 'From 1, as in Wireshark.' }),
    time: t.expose('time', { type: 'DateTime' }),
    offset: t.exposeFloat('offset', { description: 'Seconds since the first packet.' }),
    source: t.exposeString('source', { nullable: true }),
    sourcePort: t.exposeInt('sourcePort', { nullable: true }),
    destination: t.exposeString('destination', { nullable: true }),
    destinationPort: t.exposeInt('destinationPort', { nullable: true }),
    protocol: t.exposeString('protocol'),
    length: t.exposeFloat('length'),
    summary: t.exposeString('summary'),
  }),
});

const PacketPage = pageType('PacketPage', 'packets', PacketType);

const CaptureType = builder.objectRef<Capture>('Capture').implement({
  description: 'A HAR, pcap, pcapng or logcat file that was uploaded to the scan of an app.',
  fields: (t) => ({
    id: t.exposeInt('id', { description: 'Also the id of its own scan.' }),
    appScanId: t.exposeInt('parentId'),
    name: t.exposeString('title'),
    createdTime: t.expose('createdTime', { type: 'DateTime' }),
    scan: t.field({ type: ScanType, description: 'Its progress and findings.', resolve: (scan) => scan }),
    format: t.field({ type: FormatType, resolve: ({ captureNotes }) => captureNotes.format }),
    size: t.float({ resolve: ({ captureNotes }) => captureNotes.size }),
    exchangeCount: t.int({ resolve: ({ captureNotes }) => captureNotes.exchangeCount }),
    packetCount: t.int({ resolve: ({ captureNotes }) => captureNotes.packetCount }),
    logLineCount: t.int({ resolve: ({ captureNotes }) => captureNotes.logLineCount }),
    stackTraceCount: t.int({ resolve: ({ captureNotes }) => captureNotes.stackTraceCount }),
    warnings: t.stringList({ resolve: ({ captureNotes }) => captureNotes.warnings }),
    packets: t.field({
      type: PacketPage,
      args: {
        ...pagingArgs,
        searches: t.arg.stringList({
          description: 'Each is a protocol or a port, or part of an address or the summary.',
        }),
      },
      resolve: (capture, filter, context) => listPackets(context, capture, filter),
    }),
  }),
});

builder.objectField(ScanType, 'capture', (t) =>
  t.field({
    type: CaptureType,
    nullable: true,
    description: 'The upload whose checks this scan holds, if any.',
    resolve: (scan) => (isCapture(scan) ? scan : null),
  }),
);

builder.objectFields(IdeType, (t) => ({
  takesCaptures: t.boolean({
    description: 'A finished scan of an app does, until retention removes its records.',
    resolve: takesCaptures,
  }),
  captures: t.field({ type: [CaptureType], resolve: (scan, _, context) => listCaptures(context, scan) }),
  pcapFiles: t.field({
    type: [CaptureType],
    args: { id: t.arg.int({ description: 'Only this one.' }) },
    resolve: async (scan, { id }, context) =>
      (await listCaptures(context, scan)).filter(
        (capture) => holdsPackets(capture.captureNotes.format) && (id == null || capture.id === id),
      ),
  }),
}));

builder.mutationFields((t) => ({
  addCapture: t.field({
    type: payloadType('CapturePayload', 'capture', CaptureType),
    description:
      "Uploads a recording to an app's scan, and checks it. The format is recognised from the content.",
    args: { scanId: t.arg.int({ required: true }), file: t.arg({ type: 'Upload', required: true }) },
    resolve: (_root, { scanId, file }, context) => addCapture(context, scanId, file),
  }),
  removeCapture: t.field({
    type: MessageType,
    description: 'Its findings and tickets stay.',
    args: { captureId: t.arg.int({ required: true }) },
    async resolve(_root, { captureId }, context) {
      await removeCapture(context, captureId);
      return { message: 'Capture removed' };
    },
  }),
}));

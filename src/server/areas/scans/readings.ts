// The work on an uploaded file that is done in a thread when the file is large.
import type { FeedFormat } from '@/domain/advisory-feed';
import type { NamedFile } from '@/gather/archive';
import type { PackedFeed } from '@/scan/advisories/feed-lines';
import type { CaptureToRead } from '@/scan/capture';
import { readMapping } from '@/scan/mapping';
import { readSbom } from '@/scan/sbom';
import type { PackedCapture } from './capture-packing';
import { packReport, type PackedReport, type ReportToRead } from './import-packing';
import type { FileRole } from './tables';

export type CheckedRole = Exclude<FileRole, 'packets'>;

export type Reading =
  | ({ of: 'report' } & ReportToRead)
  | ({ of: 'capture' } & CaptureToRead)
  | { of: 'feed'; format: FeedFormat; file: NamedFile; more: NamedFile[] }
  | { of: CheckedRole; file: NamedFile };

export type Read = PackedReport | PackedCapture | PackedFeed | undefined;

/** A build's file is read only to see that it can be: its scan reads it again. */
export async function perform(reading: Reading): Promise<Read> {
  if (reading.of === 'report') return packReport(reading);
  if (reading.of === 'capture') return (await import('./capture-packing')).packCapture(reading);
  if (reading.of === 'feed')
    return (await import('@/scan/advisories/readers')).FEED_READERS[reading.format]([
      reading.file,
      ...reading.more,
    ]);
  await (reading.of === 'mapping' ? readMapping : readSbom)(reading.file);
  return undefined;
}

import type { ReactNode } from 'react';
import { shortCommit } from '@/domain/revision';
import { MAIN_TRACK } from '@/domain/scan';
import { sourceLabel } from '@/domain/scan-words';
import { PlatformChip } from '@/ui/chips/platform-chip';
import { Properties, Section, Stack } from '@/ui/detail-frame';
import { Link } from '@/ui/link';
import { formatDateTime } from '@/ui/time';
import { AssetLink } from './record-links';
import type { Scan } from './scans';

function formatDuration(start: string, end: string): string {
  const seconds = (Date.parse(end) - Date.parse(start)) / 1000;
  return seconds < 60
    ? `${seconds.toFixed(1)} s`
    : `${Math.floor(seconds / 60)} min ${Math.floor(seconds % 60)} s`;
}

export function ScanProperties({ scan }: { scan: Scan }): ReactNode {
  const { pageInfo, scannedAssets } = scan.scannedAssets;
  const own = scan.source === MAIN_TRACK.source;
  const isVisitor = own && scan.assetType === 'web' && scan.progress === 'done' && scan.logins.length === 0;
  const from = scan.scanSource;
  const more = pageInfo.count - scannedAssets.length;
  return (
    <Section title="About this scan">
      <Properties
        values={{
          Type: <PlatformChip platform={scan.assetType} />,
          [pageInfo.count > 1 ? 'Assets' : 'Asset']: pageInfo.count > 0 && (
            <Stack gap={2}>
              {scannedAssets.map(({ asset }) => (
                <AssetLink key={asset?.id} asset={asset} />
              ))}
              {more > 0 && <Link to={`/scan/${scan.id}?tab=details`}>and {more} more</Link>}
            </Stack>
          ),
          Version: scan.version,
          Profile: own && scan.scanProfile,
          'Network zone': scan.options.zone,
          Scanner: scan.scannerName,
          Login: isVisitor && 'None: scanned as a visitor',
          Source: !own && sourceLabel(scan.source),
          'Added to': scan.capture && <Link to={`/scan/${scan.capture.appScanId}`}>The app's scan</Link>,
          Repository: from?.repository,
          Branch: from?.branch ?? scan.branch,
          'Pull request': from?.prNumber && `#${from.prNumber}`,
          Commit: from?.commit && <span title={from.commit}>{shortCommit(from.commit)}</span>,
          Pipeline: from?.source,
          'Started by': scan.createdBy?.displayName,
          Created: formatDateTime(scan.createdTime),
          Took: own && scan.startTime && scan.endTime && formatDuration(scan.startTime, scan.endTime),
        }}
      />
    </Section>
  );
}

import type { ReactNode } from 'react';
import { isUnfinished } from '@/domain/scan';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/states';
import { isOfApp } from '../explored-scan';
import { useExplorer } from '../explorer-context';

interface NoRecordsProps {
  title: string;
  /** What a Full Web Scan keeps, as the end of a sentence. */
  fromCrawl: string;
  /** What is read from an uploaded device log, if anything is. */
  fromUpload?: string;
}

export function NoRecords({ title, fromCrawl, fromUpload }: NoRecordsProps): ReactNode {
  const { scan, open } = useExplorer();
  if (isOfApp(scan) && fromUpload) {
    if (scan.assetType !== 'android')
      return (
        <EmptyState title={title}>They are read from logcat files, which only Android writes.</EmptyState>
      );
    return (
      <EmptyState
        title={title}
        action={{ label: 'Upload a log', permission: 'WRITE', run: () => open({ view: 'captures' }) }}
      >
        A Full Scan keeps them if it has a device. Or run the app yourself, save its log with{' '}
        <code>adb logcat -d &gt; app.log</code>, and upload that file to this scan. {fromUpload}
      </EmptyState>
    );
  }
  if (scan.assetType === 'android')
    return (
      <EmptyState title={title}>
        A Full Scan explores the app if it has a device, and keeps a screenshot of each screen.{' '}
        <Link to="/docs/devices" appearance="inline">
          About devices
        </Link>
      </EmptyState>
    );
  return (
    <EmptyState title={title}>
      A Full Web Scan loads pages in Chromium, if the server has it, and keeps {fromCrawl}.{' '}
      {isUnfinished(scan.progress) ? (
        'This scan has not ended yet.'
      ) : (
        <Link to="/scan/new" appearance="inline">
          Start a scan
        </Link>
      )}
    </EmptyState>
  );
}

import type { ReactNode } from 'react';
import { needsFullScan, NO_DEVICE } from '@/domain/coverage-summary';
import type { AppSummary } from '@/domain/observation';
import { ActionButton } from '@/ui/action-button';
import { Link } from '@/ui/link';
import { Notice } from '@/ui/notice';
import { useRescan } from '../rescan';
import type { Scan } from '../scans';

export function AppNotices({ scan, app }: { scan: Scan; app: AppSummary }): ReactNode {
  const rescan = useRescan({ leadOn: true });
  const fullScan = {
    label: 'Run a Full Scan',
    permission: 'WRITE',
    disabled: rescan.isPending || scan.appPrunedTime !== null,
    run: () => rescan.mutate({ scanId: scan.id, scanProfile: 'Full Scan' }),
  } as const;
  // Where there is an adb server, the scan's own notes say why.
  const isOnlyRead =
    scan.coverageSummary.some(({ reason }) => reason?.startsWith(NO_DEVICE)) &&
    !scan.limits.some(({ text }) => text.startsWith(NO_DEVICE));
  return (
    <>
      {app.encrypted && (
        <Notice type="warning">
          <b>The App Store encrypted this app's program.</b> Its code could not be read, so the code checks
          did not run, and its libraries and hosts may be incomplete. Upload the IPA that you export from
          Xcode.
        </Notice>
      )}
      {scan.coverageSummary.some(needsFullScan) && (
        <Notice type="info" action={<ActionButton action={fullScan} size="small" />}>
          A Fast Scan does not follow data through the app's code.
        </Notice>
      )}
      {isOnlyRead && (
        <Notice type="info">
          {NO_DEVICE} Its logs, files and traffic were not checked.{' '}
          <Link appearance="inline" to="/docs/devices">
            About devices
          </Link>
        </Notice>
      )}
    </>
  );
}

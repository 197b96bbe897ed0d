import { ArrowClockwiseRegular, DeleteRegular, RecordStopRegular } from '@fluentui/react-icons';
import { graphql } from '@/api/graphql';
import { useHost } from '@/api/host-context';
import { useGraphqlMutation } from '@/api/use-graphql';
import { isAppScan, isUnfinished, MAIN_TRACK } from '@/domain/scan';
import type { Action } from '@/ui/action';
import { confirm } from '@/ui/confirm';
import { useRescan } from './rescan';
import type { ScanRow } from './scans';

const StopScan = graphql(`
  mutation StopScan($scanId: Int!) {
    stopScan(scanId: $scanId) {
      scan {
        id
      }
    }
  }
`);
const DeleteScan = graphql(`
  mutation DeleteScan($scanId: Int!) {
    deleteScan(scanId: $scanId) {
      message
    }
  }
`);

function rescanWarning({ assetType }: ScanRow): string {
  return isAppScan(assetType)
    ? 'The same file is scanned again, with its mapping file and SBOMs. If a later build has been uploaded, what that one fixed stays fixed. To verify a fix, upload the new build.'
    : 'The same addresses are scanned again, with the same profile and options. By starting, you state that you are authorised to test them.';
}

/** On a scan's own page, a rescan leads to the new scan and a deletion to the list. */
export function useScanActions({ leadOn = false } = {}): (scan: ScanRow) => Action[] {
  const host = useHost();
  const stop = useGraphqlMutation(StopScan);
  const rescan = useRescan({ leadOn });
  const remove = useGraphqlMutation(DeleteScan, {
    success: 'Scan deleted',
    onSuccess: () => leadOn && host.openLink('/scan/list'),
  });

  return (scan) => {
    const scanId = scan.id;
    const stopping: Action = {
      label: 'Stop',
      icon: <RecordStopRegular />,
      permission: 'WRITE',
      run: () => stop.mutate({ scanId }),
    };
    const rescanning: Action = {
      label: 'Rescan',
      rare: scan.progress === 'done',
      icon: <ArrowClockwiseRegular />,
      permission: 'WRITE',
      run: async () => {
        if (
          await confirm({
            title: `Rescan ${scan.title}?`,
            message: rescanWarning(scan),
            confirmLabel: 'Rescan',
          })
        )
          rescan.mutate({ scanId });
      },
    };
    const deleting: Action = {
      label: 'Delete',
      rare: true,
      icon: <DeleteRegular />,
      permission: 'WRITE',
      run: async () => {
        const message = `${scan.title} and any file uploaded for it are removed. Its findings, tickets and assets stay.`;
        if (await confirm({ title: 'Delete this scan?', message, confirmLabel: 'Delete', danger: true }))
          remove.mutate({ scanId });
      },
    };
    if (isUnfinished(scan.progress)) return [stopping, deleting];
    return scan.source === MAIN_TRACK.source ? [rescanning, deleting] : [deleting];
  };
}

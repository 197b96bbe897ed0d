import { AddRegular, ArrowImportRegular } from '@fluentui/react-icons';
import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { SCAN_SEARCH } from '@/features/scans/scan-search';
import { useStopAll } from '@/features/scans/scan-stop';
import { ScanTable } from '@/features/scans/scan-table';
import type { Action } from '@/ui/action';
import { PageHeader } from '@/ui/page-header';
import { useListPage } from '../../use-list-page';
import { history } from '../../web-host';

export const Route = createFileRoute('/scan/list')({ component: Page, staticData: { permission: 'READ' } });

function Page(): ReactNode {
  const list = useListPage(SCAN_SEARCH, { by: 'createdTime', descending: true });
  const stopAll = useStopAll();
  const newScan: Action = {
    label: 'New scan',
    icon: <AddRegular />,
    shortcut: 'c',
    permission: 'WRITE',
    primary: true,
    run: () => history.push('/scan/new'),
  };
  const importReport: Action = {
    label: 'Import',
    icon: <ArrowImportRegular />,
    permission: 'WRITE',
    run: () => history.push('/scan/import'),
  };
  return (
    <>
      <PageHeader title="Scans" actions={[...stopAll.actions, importReport, newScan]} />
      {stopAll.dialog}
      <ScanTable {...list} firstAction={{ ...newScan, label: 'Start your first scan' }} />
    </>
  );
}

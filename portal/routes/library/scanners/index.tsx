import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ScannerList } from '@/features/scanners/scanner-list';
import { useListPage } from '../../../use-list-page';

export const Route = createFileRoute('/library/scanners/')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  return <ScannerList view={useListPage(undefined).view} />;
}

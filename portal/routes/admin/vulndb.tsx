import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { CheckTable } from '@/features/admin/knowledge/check-table';
import { FeedList } from '@/features/admin/knowledge/feed-list';
import { Stack } from '@/ui/detail-frame';
import { PageHeader } from '@/ui/page-header';

export const Route = createFileRoute('/admin/vulndb')({ component: Page });

function Page(): ReactNode {
  return (
    <>
      <PageHeader
        title="Knowledge base"
        description="What scans look for. Overrides and feeds hold for every organisation."
      />
      <Stack gap={24}>
        <FeedList />
        <CheckTable />
      </Stack>
    </>
  );
}

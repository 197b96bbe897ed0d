import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useMe } from '@/api/me';
import { SupportInbox } from '@/features/support/support-inbox';
import { PageHeader } from '@/ui/page-header';
import { PermissionDeniedPage } from '../../../error-pages';
import { useListPage } from '../../../use-list-page';

export const Route = createFileRoute('/admin/survey/request')({ component: Page });

function Page(): ReactNode {
  const { view } = useListPage(undefined);
  if (!useMe()?.isStaff) return <PermissionDeniedPage />;
  return (
    <>
      <PageHeader
        title="Support messages"
        description="From the users of every organisation on this server."
      />
      <SupportInbox view={view} />
    </>
  );
}

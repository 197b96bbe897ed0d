import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { REGISTER_SEARCH } from '@/features/tickets/decisions/register-search';
import { RegisterTable } from '@/features/tickets/decisions/register-table';
import { PageHeader } from '@/ui/page-header';
import { useListPage } from '../../use-list-page';

export const Route = createFileRoute('/remediation/exceptions')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  const { filters, view, onClearFilters } = useListPage(REGISTER_SEARCH);
  return (
    <>
      <PageHeader
        title="Exceptions"
        description="Every accepted risk and false positive. Requests come first, then what ends soonest."
      />
      <RegisterTable filters={filters} view={view} onClearFilters={onClearFilters} />
    </>
  );
}

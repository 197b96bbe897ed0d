import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { OwnerList } from '@/features/assets/owners/owner-list';
import { OWNER_SEARCH } from '@/features/assets/search/library-searches';
import { useListPage } from '../../use-list-page';

export const Route = createFileRoute('/inventory/owners')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function Page(): ReactNode {
  return <OwnerList {...useListPage(OWNER_SEARCH)} />;
}

import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Inventory } from '@/features/assets/list/inventory';
import { ASSET_SEARCH } from '@/features/assets/search/asset-search';
import { useListPage } from '../../../use-list-page';
import { useSettings } from '../../../use-settings';

export const Route = createFileRoute('/inventory/assets/')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function Page(): ReactNode {
  return <Inventory {...useListPage(ASSET_SEARCH)} settings={useSettings()} />;
}

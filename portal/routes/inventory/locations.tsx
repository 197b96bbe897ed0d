import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { LocationList } from '@/features/assets/locations/location-list';
import { LOCATION_SEARCH } from '@/features/assets/search/library-searches';
import { useListPage } from '../../use-list-page';

export const Route = createFileRoute('/inventory/locations')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function Page(): ReactNode {
  return <LocationList {...useListPage(LOCATION_SEARCH)} />;
}

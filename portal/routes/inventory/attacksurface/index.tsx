import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ATTACK_SURFACE_SEARCH } from '@/features/assets/search/attack-surface-search';
import { Discovery } from '@/features/discovery/discovery';
import { useListPage } from '../../../use-list-page';
import { useSettings } from '../../../use-settings';

export const Route = createFileRoute('/inventory/attacksurface/')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function Page(): ReactNode {
  const { filters, setFilters, view } = useListPage(ATTACK_SURFACE_SEARCH, { by: 'score', descending: true });
  const settings = useSettings();
  return (
    <Discovery
      filters={filters}
      setFilters={setFilters}
      view={view}
      display={settings.get('view') === 'graph' ? 'graph' : 'list'}
      onDisplay={(display) => settings.set({ view: display === 'list' ? undefined : display })}
    />
  );
}

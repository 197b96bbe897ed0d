import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { TagList } from '@/features/assets/tags/tag-list';
import { TAG_SEARCH } from '@/features/assets/search/library-searches';
import { useListPage } from '../../use-list-page';

export const Route = createFileRoute('/library/tags')({
  component: Page,
  staticData: { permission: 'ATTACK_SURFACE_READ' },
});

function Page(): ReactNode {
  return <TagList {...useListPage(TAG_SEARCH)} />;
}

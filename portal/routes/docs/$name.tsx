import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ManualPageView } from '@/features/support/manual';
import { MANUAL_PAGES } from '@/features/support/manual-pages';
import { NotFoundPage } from '../../error-pages';

export const Route = createFileRoute('/docs/$name')({ component: Page });

function Page(): ReactNode {
  const { name } = Route.useParams();
  const page = MANUAL_PAGES.find((known) => known.name === name);
  return page ? <ManualPageView page={page} /> : <NotFoundPage />;
}

import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ManualPageView } from '@/features/support/manual/page-view';
import { findManualPage } from '@/features/support/manual/pages';
import { NotFoundPage } from '../../error-pages';

export const Route = createFileRoute('/docs/$name')({ component: Page });

function Page(): ReactNode {
  const { name } = Route.useParams();
  const page = findManualPage(name);
  return page ? <ManualPageView page={page} /> : <NotFoundPage />;
}

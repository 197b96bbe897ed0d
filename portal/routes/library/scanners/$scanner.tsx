import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { isNotFound } from '@/api/api-error';
import { useGraphql } from '@/api/use-graphql';
import { POLL_MS, ScannerQuery } from '@/features/scanners/queries';
import { ScannerView } from '@/features/scanners/scanner-view';
import { Loaded } from '@/ui/states';
import { NotFoundPage } from '../../../error-pages';
import { recordId } from '../../../record-id';

export const Route = createFileRoute('/library/scanners/$scanner')({
  component: Page,
  staticData: { permission: 'READ' },
});

function Page(): ReactNode {
  const scannerId = recordId(Route.useParams().scanner) ?? 0;
  const query = useGraphql(ScannerQuery, { scannerId }, { poll: (result) => (result ? POLL_MS : false) });
  if (isNotFound(query.error)) return <NotFoundPage />;
  return <Loaded query={query}>{({ scanner }) => <ScannerView key={scanner.id} scanner={scanner} />}</Loaded>;
}

import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { pathWithQuery } from '@/domain/portal-path';
import { ManualContents } from '@/features/support/manual/contents-view';
import { MANUAL_PATH } from '@/features/support/manual/pages';
import { useQueryValue } from '../../query-string';
import { history } from '../../web-host';

export const Route = createFileRoute('/docs/')({ component: Page });

function keepInAddress(value: string): void {
  history.replace(pathWithQuery(MANUAL_PATH, value ? [{ name: 'search', value }] : []));
}

function Page(): ReactNode {
  return <ManualContents search={useQueryValue('search') ?? ''} onSearch={keepInAddress} />;
}

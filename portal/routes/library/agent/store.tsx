import { createFileRoute } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AGENT_TARGETS } from '@/domain/agent';
import { AGENT_SHELVES, STORE_PATH } from '@/domain/agent-store';
import { valuesOf } from '@/domain/filter';
import { pathWithQuery } from '@/domain/portal-path';
import { type StoreFilter, StoreView } from '@/features/agents/store-view';
import { useQueryPairs } from '../../../query-string';
import { history } from '../../../web-host';

export const Route = createFileRoute('/library/agent/store')({
  component: Page,
  staticData: { permission: 'READ' },
});

function keepInAddress(filter: StoreFilter): void {
  const pairs = Object.entries<string | undefined>({ ...filter }).flatMap(([name, value]) =>
    value ? [{ name, value }] : [],
  );
  history.replace(pathWithQuery(STORE_PATH, pairs));
}

function Page(): ReactNode {
  const pairs = useQueryPairs();
  const [search, shelf, target] = ['search', 'shelf', 'target'].map((name) => valuesOf(pairs, name)[0]);
  const filter = {
    search,
    shelf: AGENT_SHELVES.find((one) => one === shelf),
    target: AGENT_TARGETS.find((one) => one === target),
  };
  return <StoreView filter={filter} onFilter={keepInAddress} />;
}

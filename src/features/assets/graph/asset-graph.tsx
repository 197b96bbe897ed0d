import { lazy, type ReactNode, Suspense } from 'react';
import { useGraphql } from '@/api/use-graphql';
import type { AssetFilter } from '@/domain/asset-filter';
import { Section, Stack } from '@/ui/detail-frame';
import { Loaded, LoadingState } from '@/ui/states';
import type { Settings } from '../list-props';
import { GraphQuery } from './graph';
import { GraphControls, reachOf } from './graph-controls';

const Explorer = lazy(async () => ({ default: (await import('./explorer')).Explorer }));

interface AssetGraphProps {
  /** Chooses the seeds. */
  filter: AssetFilter<string>;
  settings: Settings;
  empty: ReactNode;
}

export function AssetGraph({ filter, settings, empty }: AssetGraphProps): ReactNode {
  const reach = reachOf(settings);
  const variables = { filter, ...reach };
  const query = useGraphql(GraphQuery, variables);
  const seeded = query.data?.nodesEdges;
  const isDrawn = Boolean(seeded?.nodes.length);
  return (
    <Stack gap={8}>
      <GraphControls settings={settings} />
      {!isDrawn && <Loaded query={query}>{() => <Section>{empty}</Section>}</Loaded>}
      {/* Mounted before its data has come, so that Cytoscape loads meanwhile. */}
      <Suspense fallback={isDrawn && <LoadingState />}>
        <Explorer key={JSON.stringify(variables)} seeded={seeded} reach={reach} />
      </Suspense>
    </Stack>
  );
}

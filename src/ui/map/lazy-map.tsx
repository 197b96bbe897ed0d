import { lazy, type ReactNode, Suspense } from 'react';
import type { WorldMapProps } from './world-map';

const WorldMap = lazy(async () => ({ default: (await import('./world-map')).WorldMap }));

export function LazyMap(props: WorldMapProps): ReactNode {
  return (
    <Suspense fallback={<div style={{ height: props.height ?? 50 }} />}>
      <WorldMap {...props} />
    </Suspense>
  );
}

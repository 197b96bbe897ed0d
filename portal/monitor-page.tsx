import type { ReactNode } from 'react';
import { isNotFound } from '@/api/api-error';
import { useGraphql } from '@/api/use-graphql';
import { type Monitor, MonitorQuery, pollFor } from '@/features/monitoring/monitors';
import { Loaded } from '@/ui/states';
import { NotFoundPage } from './error-pages';
import { recordId } from './record-id';

interface WithMonitorProps {
  segment: string;
  children: (monitor: Monitor) => ReactNode;
}

/** Loads the monitor that a path segment names. */
export function WithMonitor({ segment, children }: WithMonitorProps): ReactNode {
  const query = useGraphql(
    MonitorQuery,
    { monitorId: recordId(segment) ?? 0 },
    { poll: (result) => (result ? pollFor([result.monitor.lastRun]) : false) },
  );
  if (isNotFound(query.error)) return <NotFoundPage />;
  return <Loaded query={query}>{({ monitor }) => children(monitor)}</Loaded>;
}

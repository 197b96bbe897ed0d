import { useEffect, useRef } from 'react';
import type { Ticket } from './ticket-query';

/** Only the ticket itself is polled. Its other queries follow when it changes. */
export function useRefreshWith({ modifiedTime, status, scans }: Ticket, refetch: () => unknown): void {
  const version = [modifiedTime, status, ...scans.map(({ progress }) => progress)].join();
  const seen = useRef(version);
  useEffect(() => {
    if (seen.current !== version) refetch();
    seen.current = version;
  }, [version, refetch]);
}

import { useEffect, useMemo, useState } from 'react';
import { useClasses } from '../code/class-queries';
import type { ExploredScan } from '../explored-scan';
import { useFiles } from '../files/file-queries';
import { useMarkers } from '../findings/markers';
import { useBinaries } from '../native/native-queries';
import { useIdeQuery } from '../use-ide-query';
import { appSteps } from './app-steps';
import { keepPortalFiles } from './portal-files';
import { isSparing, type NetworkInformation, prefetch } from './prefetch';
import { RecordStateQuery, recordSteps } from './record-steps';
import { keeperOf } from './steps';
import { useScanCaches } from './use-scan-caches';

/** While it runs, the title of what it is fetching. */
export type PrefetchState = { title: string } | 'whole' | undefined;

/** Fetches ahead for as long as the scan is open, once the explorer has what it needs for itself. */
export function usePrefetch(scan: ExploredScan): PrefetchState {
  const cacheOf = useScanCaches();
  const [state, setState] = useState<PrefetchState>();
  const ofRecords = useIdeQuery(RecordStateQuery, { scanId: scan.id }, { enabled: !scan.recordsPrunedTime });
  const queries = [useFiles(scan), useBinaries(scan), useMarkers(scan), useClasses(scan), ofRecords] as const;
  const [{ data: files }, { data: binaries }, { data: markers }] = queries;
  const { data: records, dataUpdatedAt } = ofRecords;
  const isWaiting = queries.some(({ isLoading }) => isLoading);
  const hasFailed = queries.some(({ isError }) => isError);
  const steps = useMemo(() => {
    const keep = keeperOf(cacheOf(scan.id));
    const contents = files &&
      binaries &&
      markers && { files, binaries: binaries.scan.ide.nativeBinaries, markers: markers.scan.ide.markers };
    return [
      ...(contents ? appSteps(keep, scan, contents) : []),
      ...(records ? recordSteps(keep, scan, records.scan.ide) : []),
    ];
  }, [cacheOf, scan, files, binaries, markers, records]);

  // Each refresh of the page's data is a chance to go on: after a lost connection, an upload or a cleared cache.
  useEffect(() => {
    if (isWaiting) return;
    const stop = new AbortController();
    const { signal } = stop;
    const show = (next: PrefetchState): void => void (signal.aborted || setState(next));
    const isSpared = isSparing((navigator as { connection?: NetworkInformation }).connection);
    void Promise.all([
      !isSpared && prefetch(cacheOf(scan.id), steps, { signal, onStep: (title) => show({ title }) }),
      keepPortalFiles(signal, isSpared).catch(() => false),
    ]).then((outcomes) => show(!hasFailed && outcomes.every(Boolean) ? 'whole' : undefined));
    return () => stop.abort();
  }, [cacheOf, scan.id, steps, isWaiting, hasFailed, dataUpdatedAt]);

  return state;
}

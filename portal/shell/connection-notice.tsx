import { makeStyles } from '@fluentui/react-components';
import { onlineManager, useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { isTransient } from '@/api/api-error';
import { fetchOrThrow } from '@/api/transport';
import { Notice } from '@/ui/notice';

const PROBE_EVERY_MS = 3000;

const useStyles = makeStyles({ notice: { marginBottom: '16px' } });

/** Says when the server does not answer, keeps trying it, and refreshes the page's data once it is back. */
export function ConnectionNotice(): ReactNode {
  const styles = useStyles();
  const client = useQueryClient();
  const [lost, setLost] = useState(false);

  useEffect(() => {
    const stops = [
      onlineManager.subscribe(() => void client.invalidateQueries()),
      client.getQueryCache().subscribe((event) => {
        if (event.type === 'updated' && event.action.type === 'error' && isTransient(event.action.error))
          setLost(true);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [client]);

  useQuery({
    queryKey: ['health'],
    queryFn: async () => {
      await fetchOrThrow('/healthz', {});
      setLost(false);
      void client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'health' });
      return true;
    },
    enabled: lost,
    retry: false,
    refetchInterval: PROBE_EVERY_MS,
  });

  if (!lost) return null;
  return (
    <Notice type="warning" className={styles.notice}>
      {navigator.onLine ? 'The Glacis server cannot be reached.' : 'You are offline.'} What you see may be out
      of date. It will refresh once the connection is back.
    </Notice>
  );
}

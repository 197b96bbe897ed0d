import { MutationCache, QueryClient } from '@tanstack/react-query';
import { isTransient } from './api-error';
import { RETRIES } from './client';

declare module '@tanstack/react-query' {
  interface Register {
    mutationMeta: { success?: string; quiet?: boolean };
  }
}

export interface Announcer {
  error(message: string): void;
  success(message: string): void;
}

/** A change announces its outcome and refreshes whatever is on screen, so no feature has to list what it touches. */
export function createQueryClient(announce: Announcer): QueryClient {
  const client: QueryClient = new QueryClient({
    defaultOptions: {
      // The server may be on this very machine, so the browser's idea of being offline does not decide.
      queries: {
        networkMode: 'always',
        retry: (failures, error) => failures < RETRIES && isTransient(error),
      },
      mutations: { networkMode: 'always' },
    },
    mutationCache: new MutationCache({
      onError: (error, _variables, _context, { meta }) => {
        if (!meta?.quiet && error.name !== 'AbortError') announce.error(error.message);
      },
      onSuccess: (_result, _variables, _context, { meta }) => {
        if (meta?.success) announce.success(meta.success);
      },
      onSettled: () => void client.invalidateQueries(),
    }),
  });
  return client;
}

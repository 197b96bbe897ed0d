import {
  MutationCache,
  QueryCache,
  QueryClient,
  type QueryKey,
  type RefetchOptions,
  type RefetchQueryFilters,
} from '@tanstack/react-query';
import { isTransient } from './api-error';
import { RETRIES } from './client';

declare module '@tanstack/react-query' {
  interface Register {
    queryMeta: { announce?: boolean };
    mutationMeta: { success?: string; quiet?: boolean };
  }
}

export interface Announcer {
  error(message: string): void;
  success(message: string): void;
}

/** The library restarts a read that a change overtook, unless it is the query's first. This repeats those. */
class FreshQueryClient extends QueryClient {
  override async refetchQueries<Key extends QueryKey>(
    filters?: RefetchQueryFilters<Key>,
    options?: RefetchOptions,
  ): Promise<void> {
    const overtaken = this.getQueryCache()
      .findAll(filters)
      .filter(({ state }) => state.data === undefined && state.fetchStatus === 'fetching');
    await super.refetchQueries(filters, options);
    await super.refetchQueries(
      {
        type: filters?.type,
        predicate: (query) => overtaken.includes(query) && query.state.status === 'success',
      },
      options,
    );
  }
}

/** A change announces its outcome and refreshes whatever is on screen, so no feature has to list what it touches. */
export function createQueryClient(announce: Announcer): QueryClient {
  const client: QueryClient = new FreshQueryClient({
    defaultOptions: {
      // The server may be on this very machine, so the browser's idea of being offline does not decide.
      queries: {
        networkMode: 'always',
        retry: (failures, error) => failures < RETRIES && isTransient(error),
      },
      mutations: { networkMode: 'always' },
    },
    queryCache: new QueryCache({
      onError: (error, { meta }) => {
        // A server that is away has a notice of its own.
        if (meta?.announce && !isTransient(error)) announce.error(error.message);
      },
    }),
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

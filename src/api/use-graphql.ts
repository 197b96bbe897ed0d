import {
  keepPreviousData,
  type QueryKey,
  useMutation,
  type UseMutationResult,
  useQuery,
  type UseQueryResult,
} from '@tanstack/react-query';
import type { TadaDocumentNode } from 'gql.tada';
import { type DocumentNode, print } from 'graphql';
import { request } from './client';
import { useHost } from './host-context';

const texts = new WeakMap<DocumentNode, string>();

/** Without variables, the key matches every cached result of the operation. */
export function queryKeyOf(document: DocumentNode, variables?: unknown): QueryKey {
  if (!texts.has(document)) texts.set(document, print(document));
  return variables === undefined ? [texts.get(document)] : [texts.get(document), variables];
}

export interface QueryOptions<Result> {
  enabled?: boolean;
  /** Asks the endpoint that needs no login. */
  guest?: boolean;
  /** Milliseconds between polls. A function can stop them, by giving false for the latest result. */
  poll?: number | ((result: Result | undefined) => number | false);
  /** For lists: the last rows stay on screen while those for new variables load. */
  keepPrevious?: boolean;
  staleTime?: number;
  /** Asks for the reply as UBJSON. */
  binary?: boolean;
  /** Says what failed, before the reason. */
  failure?: string;
  /** The caller has no place to show an error, so an alert does. */
  announce?: boolean;
}

export function useGraphql<Result, Variables>(
  document: TadaDocumentNode<Result, Variables>,
  variables: NoInfer<Variables>,
  {
    enabled,
    guest,
    binary,
    poll,
    keepPrevious,
    staleTime = 0,
    failure,
    announce,
  }: QueryOptions<NoInfer<Result>> = {},
): UseQueryResult<Result> {
  const host = useHost();
  return useQuery<Result>({
    queryKey: queryKeyOf(document, variables),
    queryFn: ({ signal, client, queryKey }) => {
      const background = poll !== undefined && client.getQueryData(queryKey) !== undefined;
      return request(host, document, variables, { signal, guest, background, binary, failure });
    },
    meta: { announce },
    enabled,
    staleTime,
    refetchInterval: typeof poll === 'function' ? (query) => poll(query.state.data) : poll,
    placeholderData: keepPrevious ? keepPreviousData : undefined,
  });
}

export interface MutationOptions<Result, Variables> {
  /** Shown as an alert once the change is made. */
  success?: string;
  /** The caller shows the error itself, so no alert does. */
  quiet?: boolean;
  /** Says what failed, before the reason. */
  failure?: string;
  guest?: boolean;
  onSuccess?: (result: Result, variables: Variables) => unknown;
}

export function useGraphqlMutation<Result, Variables>(
  document: TadaDocumentNode<Result, Variables>,
  { success, quiet, failure, guest, onSuccess }: MutationOptions<NoInfer<Result>, NoInfer<Variables>> = {},
): UseMutationResult<Result, Error, Variables> {
  const host = useHost();
  return useMutation<Result, Error, Variables>({
    mutationFn: (variables) => request(host, document, variables, { guest, failure }),
    meta: { success, quiet },
    onSuccess,
  });
}

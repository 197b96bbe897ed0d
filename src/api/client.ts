import type { TadaDocumentNode } from 'gql.tada';
import { ClientError, GraphQLClient } from 'graphql-request';
import { explained, type GraphqlReply, isTransient, replyError } from './api-error';
import { requestBinary } from './binary-request';
import type { Connection } from './host';
import { fetchOrThrow, GRAPHQL_PATH, PUBLIC_GRAPHQL_PATH, send } from './transport';

export const RETRIES = 2;
const RETRY_DELAY_MS = 500;

export interface RequestOptions {
  signal?: AbortSignal;
  /** Asks the endpoint that needs no login. */
  guest?: boolean;
  /** Marks a poll, which does not keep an idle session alive. */
  background?: boolean;
  /** Tries again while the server cannot be reached. Only for requests that are safe to repeat. */
  retry?: boolean;
  /** Asks for the reply as UBJSON. */
  binary?: boolean;
  /** Says what failed, before the reason. */
  failure?: string;
}

/** Runs one operation, and throws the first error of the reply as an `ApiError`. */
export async function request<Result, Variables>(
  connection: Connection,
  document: TadaDocumentNode<Result, Variables>,
  variables: NoInfer<Variables>,
  options: RequestOptions = {},
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await requestOnce(connection, document, variables, options);
    } catch (error) {
      if (error instanceof ClientError)
        throw explained(replyError(error.response as GraphqlReply, error.response.status), options.failure);
      if (!options.retry || attempt > RETRIES || !isTransient(error)) throw explained(error, options.failure);
      await new Promise((resolve) => setTimeout(resolve, attempt * RETRY_DELAY_MS));
    }
  }
}

function requestOnce<Result, Variables>(
  connection: Connection,
  document: TadaDocumentNode<Result, Variables>,
  variables: Variables,
  { signal, guest, background, binary }: RequestOptions,
): Promise<Result> {
  const headers: Record<string, string> = background ? { 'X-Background': '1' } : {};
  if (binary) return requestBinary(connection, document, variables, { signal, headers });
  const url = connection.session().serverUrl + (guest ? PUBLIC_GRAPHQL_PATH : GRAPHQL_PATH);
  const client = new GraphQLClient(url, {
    headers,
    fetch: (_url, init) =>
      guest ? fetchOrThrow(url, { ...init, signal }) : send(connection, GRAPHQL_PATH, { ...init, signal }),
  });
  return client.request<Result>(document, variables as object);
}

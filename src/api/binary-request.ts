import type { TadaDocumentNode } from 'gql.tada';
import { print } from 'graphql';
import { type GraphqlReply, replyError } from './api-error';
import type { Connection } from './host';
import { GRAPHQL_PATH, send } from './transport';

const UBJSON = 'application/ubjson';

/** Few pages need the decoder, so it stays out of the first script. */
async function decoded(response: Response): Promise<unknown> {
  const { decodeUbjson } = await import('@/formats/ubjson');
  return decodeUbjson(new Uint8Array(await response.arrayBuffer()));
}

/** Asks for the reply as UBJSON, in which bytes stay bytes. graphql-request reads every reply as text. */
export async function requestBinary<Result, Variables>(
  connection: Connection,
  document: TadaDocumentNode<Result, Variables>,
  variables: Variables,
  { signal, headers }: { signal?: AbortSignal; headers: Record<string, string> },
): Promise<Result> {
  const response = await send(connection, GRAPHQL_PATH, {
    method: 'POST',
    headers: { ...headers, Accept: UBJSON, 'Content-Type': 'application/json' },
    body: JSON.stringify({ query: print(document), variables }),
    signal,
  });
  const isBinary = response.headers.get('Content-Type')?.startsWith(UBJSON);
  const reply = (await (isBinary ? decoded(response) : response.json())) as GraphqlReply<Result>;
  if (!reply.data || reply.errors?.length) throw replyError(reply, response.status);
  return reply.data;
}

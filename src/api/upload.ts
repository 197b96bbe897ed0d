import type { TadaDocumentNode } from 'gql.tada';
import { print } from 'graphql';
import { type GraphqlReply, replyError, unreachable } from './api-error';
import type { Connection } from './host';
import { multipartBody } from './multipart';
import { GRAPHQL_PATH, noteStatus, sessionHeaders } from './transport';

export interface UploadOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress?: (fraction: number) => void;
}

/** Runs a mutation whose variables hold files. It uses XMLHttpRequest, as `fetch` tells no upload progress. */
export function upload<Result, Variables>(
  connection: Connection,
  document: TadaDocumentNode<Result, Variables>,
  variables: NoInfer<Variables>,
  { signal, onProgress }: UploadOptions = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const session = connection.session();
    const exchange = new XMLHttpRequest();
    exchange.open('POST', session.serverUrl + GRAPHQL_PATH);
    exchange.responseType = 'json';
    for (const [name, value] of Object.entries(sessionHeaders(session))) {
      exchange.setRequestHeader(name, value);
    }
    exchange.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    exchange.onerror = () => reject(unreachable());
    exchange.onabort = () => reject(signal?.reason);
    exchange.onload = () => {
      noteStatus(connection, session, exchange.status);
      const reply = (exchange.response ?? undefined) as GraphqlReply<Result> | undefined;
      if (reply?.data && !reply.errors?.length) resolve(reply.data);
      else reject(replyError(reply, exchange.status));
    };
    signal?.addEventListener('abort', () => exchange.abort(), { once: true });
    exchange.send(multipartBody(print(document), variables));
  });
}

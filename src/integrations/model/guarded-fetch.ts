import { Readable } from 'node:stream';
import { messageOf, Refusal } from '@/domain/errors';
import { createHttpClient } from '@/net/http-client';
import { insideOnly } from '@/net/inside-only';
import { createScopeGuard, type ScopeGuard } from '@/net/scope-guard';
import type { ModelSettings } from '@/domain/model-settings';

const TIMEOUT_MS = 300_000;

/** Reaches the operator's model, wherever it is, and no other host. */
function guardFor({ url, offline }: ModelSettings): ScopeGuard {
  const guard = createScopeGuard([new URL(url).hostname], { allowPrivate: 'any', exclude: [], rate: 0 });
  return offline ? insideOnly(guard, 'model') : guard;
}

/** The `fetch` that the model's library wants, over the scope guard. */
export function guardedFetch(settings: ModelSettings): {
  post: typeof globalThis.fetch;
  close(): Promise<void>;
} {
  const client = createHttpClient(guardFor(settings));
  return {
    close: client.close,
    async post(url, init) {
      const { status, headers, body } = await client
        .request(String(url), {
          method: 'POST',
          headers: Object.fromEntries(new Headers(init?.headers)),
          body: String(init?.body),
          signal: init?.signal ?? undefined,
          timeoutMs: TIMEOUT_MS,
        })
        .catch((error: unknown) => {
          throw new Refusal(`The model did not answer. ${messageOf(error)}`);
        });
      return new Response(Readable.toWeb(Readable.from(body)) as ReadableStream<Uint8Array>, {
        status,
        headers: headers.map(({ name, value }): [string, string] => [name, value]),
      });
    },
  };
}

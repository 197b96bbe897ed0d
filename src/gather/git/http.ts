// What isomorphic-git sends its requests through, so that they pass the scope guard.
import { buffer } from 'node:stream/consumers';
import type { GitHttpRequest, HttpClient as GitHttp } from 'isomorphic-git';
import { STORE_LIMITS } from '@/domain/agent-store';
import { Refusal } from '@/domain/errors';
import type { ScopeRules } from '@/domain/scope';
import { createHttpClient, MAX_REDIRECTS, type HttpResponse } from '@/net/http-client';
import { insideOnly } from '@/net/inside-only';
import { createScopeGuard } from '@/net/scope-guard';

export interface GitAccess extends Pick<ScopeRules, 'allowPrivate' | 'dnsServer'> {
  url: string;
  /** Or `user:token`. */
  token?: string;
  offline: boolean;
}

function refusalOf(status: number, { url, token }: GitAccess): Refusal {
  const { host } = new URL(url);
  // Azure DevOps answers 203 with its login page.
  if ([203, 401, 403].includes(status))
    return new Refusal(
      token
        ? `${host} refused the token (${status}). It must be allowed to read the repository.`
        : `${host} asks for a login (${status}). Check the URL, or give a token that may read the repository.`,
    );
  const advice = status === 404 ? ' Check the URL; a private repository needs a token.' : '';
  return new Refusal(`${host} did not give the repository (${status}).${advice}`);
}

async function wholeBody({ body }: HttpResponse): Promise<Uint8Array[]> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > STORE_LIMITS.gitBytes)
      throw new Refusal(
        `The commit is larger than ${STORE_LIMITS.gitBytes / 1024 ** 2} MB. Move the agent to a smaller repository, or upload it.`,
      );
    chunks.push(chunk);
  }
  return chunks;
}

/** It follows redirects only within the repository's origin, so the token goes nowhere else. */
export function createGitHttp(access: GitAccess): GitHttp & { close(): Promise<void> } {
  const { token, allowPrivate, dnsServer, offline } = access;
  const { hostname, host, origin } = new URL(access.url);
  const guard = createScopeGuard([hostname], { allowPrivate, dnsServer, exclude: [], rate: 0 });
  const client = createHttpClient(offline ? insideOnly(guard, 'git server') : guard);
  const login = token?.includes(':') ? token : `x-access-token:${token}`;
  const ownHeaders = {
    // Some hosts speak git's protocol only to a client with such a name.
    'user-agent': 'git/2 (Glacis)',
    ...(token && { authorization: `Basic ${Buffer.from(login).toString('base64')}` }),
  };

  async function send({ url, method, headers, body }: GitHttpRequest): Promise<HttpResponse> {
    const request = {
      method: method === 'POST' ? ('POST' as const) : ('GET' as const),
      headers: { ...headers, ...ownHeaders },
      body: body && (await buffer(body)),
      followRedirects: false,
      maxBytes: 2 * STORE_LIMITS.gitBytes,
      timeoutMs: STORE_LIMITS.gitSeconds * 1000,
    };
    let response = await client.request(url, request);
    for (let redirects = 0; response.location && redirects < MAX_REDIRECTS; redirects++) {
      response.discard();
      const next = new URL(response.location);
      if (next.origin !== origin)
        throw new Refusal(
          `${host} redirects to ${next.origin}. If the repository has moved, give its new URL.`,
        );
      response = await client.request(next, request);
    }
    return response;
  }

  return {
    close: () => client.close(),
    async request(request) {
      const response = await send(request);
      if (response.status !== 200) throw refusalOf(response.status, access);
      const chunks = await wholeBody(response);
      return {
        url: response.url,
        statusCode: 200,
        statusMessage: 'OK',
        headers: Object.fromEntries(response.headers.map(({ name, value }) => [name, value])),
        body: (async function* () {
          yield* chunks;
        })(),
      };
    },
  };
}

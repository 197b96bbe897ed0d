import { z } from 'zod';
import { parseJson } from '@/domain/json';
import { graphqlGetMutations, graphqlSchemas } from '@/facts/web-probes';
import type { Site } from '../site';
import { defineProbe } from './ledger';
import type { Send } from './sender';

const USUAL_PATHS = ['/graphql', '/api/graphql'];
const NO_GRAPHQL = 'No GraphQL endpoint was found.';

const named = z.object({ data: z.object({ __typename: z.string() }) });
const described = z.object({
  data: z.object({ __schema: z.object({ queryType: z.object({ name: z.string() }) }) }),
});

export interface GraphqlTarget {
  url: string;
  /** Whether it answered a query as GraphQL does. */
  speaks: boolean;
  send: Send;
}

export function graphqlUrls({ origin, endpoints, pages }: Site): { url: string; guessed: boolean }[] {
  const seen = [
    ...endpoints.filter(({ graphql }) => graphql),
    ...[...endpoints, ...pages].filter(({ url }) => /\/graphql\/?(\?|$)/i.test(url)),
  ];
  const known = new Set(seen.map(({ url }) => url.replace(/\?.*/, '')));
  return [...new Set([...known, ...USUAL_PATHS.map((path) => origin + path)])].map((url) => ({
    url,
    guessed: !known.has(url),
  }));
}

function post(url: string, query: string): Parameters<Send>[0] {
  return {
    url,
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  };
}

export async function greet(url: string, send: Send): Promise<GraphqlTarget & { status: number }> {
  const { text, status } = await send(post(url, '{ __typename }'));
  return { url, send, status, speaks: named.safeParse(parseJson(text)).success };
}

export const introspection = defineProbe({
  fact: graphqlSchemas,
  idle: NO_GRAPHQL,
  applies: ({ speaks }: GraphqlTarget) => speaks,
  async *run({ url, send }: GraphqlTarget) {
    const reply = await send(post(url, '{ __schema { queryType { name } } }'));
    yield {
      url,
      described: described.safeParse(parseJson(reply.text)).success,
      exchanges: [reply.evidence('__schema')],
    };
  },
});

export const mutationByGet = defineProbe({
  fact: graphqlGetMutations,
  idle: NO_GRAPHQL,
  applies: ({ speaks }: GraphqlTarget) => speaks,
  async *run({ url, send }: GraphqlTarget) {
    // It asks only for the name of the mutation type, so no resolver runs.
    const reply = await send({ url: `${url}?query=mutation{__typename}` });
    yield {
      url,
      ran: named.safeParse(parseJson(reply.text)).success,
      exchanges: [reply.evidence('__typename')],
    };
  },
});

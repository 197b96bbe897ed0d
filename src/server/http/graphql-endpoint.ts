import { EnvelopArmorPlugin } from '@escape.tech/graphql-armor';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { GraphQLError, Kind, type GraphQLSchema } from 'graphql';
import { createYoga, type Plugin, type YogaServerInstance } from 'graphql-yoga';
import { encodeUbjson } from '@/formats/ubjson';
import { raiseAlert } from '../alerts';
import type { Platform } from '../context';
import type { Upload } from '../files/files';
import type { RequestContext } from '../graphql/builder';
import { TOO_COSTLY } from '../graphql/cost';
import { MAX_TOKENS, type Dialect } from './dialect';
import { asRefusal, faultMessageOf } from './failures';
import { readMultipart, readParams, type GraphqlParams } from './graphql-params';
import { UBJSON } from './ubjson';

const LIMITS = {
  maxDepth: { n: 14 },
  maxAliases: { n: 50 },
  maxTokens: { n: MAX_TOKENS },
  costLimit: { enabled: false },
};

type Yoga = YogaServerInstance<RequestContext, object>;

/** The error behind one of GraphQL's own, or undefined when the query itself is at fault. */
function causeOf(error: unknown): unknown {
  const original = error instanceof GraphQLError ? error.originalError : error;
  return original instanceof GraphQLError ? undefined : original;
}

function maskError(error: unknown): Error {
  const cause = causeOf(error);
  if (error instanceof GraphQLError && !cause) return error;
  const refusal = asRefusal(cause);
  return new GraphQLError(refusal?.message ?? faultMessageOf(cause), {
    path: error instanceof GraphQLError ? error.path : undefined,
    extensions: { code: refusal?.code ?? 'INTERNAL_SERVER_ERROR' },
  });
}

function reportFaults(platform: Platform, errors: readonly GraphQLError[], requestId?: string): void {
  for (const error of errors) {
    const cause = causeOf(error);
    if (!cause || asRefusal(cause)) continue;
    // The field's own name: the error's path holds aliases, which are the caller's text.
    const node = error.nodes?.[0];
    const what = node?.kind === Kind.FIELD ? `The field ${node.name.value}` : 'An operation';
    raiseAlert(platform, {
      component: 'api',
      description: `${what} met an unexpected error.`,
      error: cause,
      requestId,
    });
  }
}

/** Runs one operation as the context's user. A caller that is a guest cannot upload. */
export function graphqlEndpoint(
  platform: Platform,
  schema: GraphQLSchema,
  identify: (request: FastifyRequest) => Promise<RequestContext>,
  dialect?: Dialect,
): (request: FastifyRequest, reply: FastifyReply) => Promise<unknown> {
  // Fastify reads the body, because uploads must stream to disk and Yoga would hold them in memory.
  const paramsByRequest = new WeakMap<Request, GraphqlParams>();
  const executed = new WeakSet<Request>();
  const bridge: Plugin = {
    onRequestParse({ request, setRequestParser }) {
      const { query, operationName, variables } = paramsByRequest.get(request) ?? {};
      setRequestParser(() => ({
        query,
        operationName: operationName ?? undefined,
        variables: variables ?? undefined,
      }));
    },
    onExecute({ args: { contextValue } }) {
      executed.add(contextValue.request);
      return {
        onExecuteDone({ result, setResult }) {
          const errors: readonly GraphQLError[] = ('errors' in result && result.errors) || [];
          reportFaults(platform, errors, contextValue.request.headers.get('x-request-id') ?? undefined);
          // Each field past the limit fails alike, and what came before it is no answer.
          const costly = errors.find(({ message }) => message === TOO_COSTLY);
          if (costly) setResult({ data: null, errors: [costly] });
        },
      };
    },
  };
  const newYoga = (served: GraphQLSchema): Yoga =>
    createYoga<RequestContext>({
      schema: served,
      cors: false,
      graphiql: false,
      landingPage: false,
      logging: false,
      disposeOnProcessTerminate: false,
      maskedErrors: { maskError },
      plugins: [bridge, EnvelopArmorPlugin({ ...LIMITS, blockFieldSuggestion: { enabled: false } })],
    });

  const yogas = new Map([[schema, newYoga(schema)]]);

  async function run(
    served: GraphQLSchema,
    params: GraphqlParams,
    context: RequestContext,
    requestId: string,
  ): Promise<{ response: Response; isValid: boolean }> {
    const yoga = yogas.get(served) ?? newYoga(served);
    yogas.set(served, yoga);
    const inner = new yoga.fetchAPI.Request('http://glacis/graphql', {
      method: 'POST',
      headers: { accept: 'application/json', 'x-request-id': requestId },
    });
    paramsByRequest.set(inner, params);
    const response = await yoga.fetch(inner, context);
    return { response, isValid: executed.has(inner) };
  }

  async function answer(
    params: GraphqlParams,
    context: RequestContext,
    requestId: string,
  ): Promise<Response> {
    const { response, isValid } = await run(schema, params, context, requestId);
    const other = isValid ? undefined : await dialect?.(params.query);
    if (!other) return response;
    if ('refusal' in other)
      return Response.json({ errors: [{ message: other.refusal, extensions: { code: 'BAD_INPUT' } }] });
    return (await run(other.schema, { ...params, query: other.query }, context, requestId)).response;
  }

  return async (request, reply) => {
    const context = await identify(request);
    const uploads: Upload[] = [];
    try {
      const multipart = request.isMultipart() && context.access.userId !== null;
      const params = multipart
        ? await readMultipart(request, platform.files, uploads)
        : readParams(request.body);
      const response = await answer(params, context, request.id);
      const binary = request.headers.accept?.includes(UBJSON);
      void reply.code(response.status).type(binary ? UBJSON : 'application/json; charset=utf-8');
      return binary ? Buffer.from(encodeUbjson(await response.json())) : await response.text();
    } finally {
      await Promise.all(uploads.map((upload) => platform.files.discard(upload)));
    }
  };
}

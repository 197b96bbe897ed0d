import cors from '@fastify/cors';
import formbody from '@fastify/formbody';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from 'fastify';
import { printSchema } from 'graphql';
import { sql } from 'kysely';
import { SCHEMA_PATH } from '@/domain/api-key';
import { MAX_UPLOAD_BYTES } from '@/domain/scan';
import { GUEST } from '../access';
import { raiseAlert } from '../alerts';
import { areas } from '../all-areas';
import { authenticate } from '../areas/accounts/authenticate';
import { authenticateKey } from '../areas/api-keys/authenticate';
import { admitVisitor, divertVisitors, SHARED_GRAPHQL_PATH } from '../areas/sharing/gate';
import { sharedPart } from '../areas/sharing/shared-schema';
import { contextFor, type Platform } from '../context';
import type { RequestContext } from '../graphql/builder';
import { publicSchema, schema } from '../graphql/schema';
import { asRefusal, faultMessageOf, HTTP_STATUS } from './failures';
import { graphqlEndpoint } from './graphql-endpoint';
import { serveMetrics } from './metrics';
import { ostorlabDialect, resolveAlias } from './ostorlab/entry';
import { servePortal } from './portal';
import { limitRate } from './rate-limit';
import { logRequests, requestIdOf } from './request-log';
import { acceptUbjson } from './ubjson';

const MAX_BODY_BYTES = 32 * 1024 ** 2;
const MAX_GUEST_BODY_BYTES = 64 * 1024;

const POLICY = {
  defaultSrc: ["'self'"],
  // Fluent inserts its style rules at run time.
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

function reportErrors(app: FastifyInstance, platform: Platform): void {
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = asRefusal(error);
    const status = refusal ? HTTP_STATUS[refusal.code] : (error.statusCode ?? 500);
    if (status >= 500 && !request.raw.aborted)
      raiseAlert(platform, {
        component: 'http',
        requestId: request.id,
        description: `A request to ${request.routeOptions.url ?? 'no route'} failed.`,
        error,
      });
    const tooLarge = `The request is larger than the limit of ${request.routeOptions.bodyLimit} bytes.`;
    const known = error.code === 'FST_ERR_CTP_BODY_TOO_LARGE' ? tooLarge : (refusal ?? error).message;
    const message = status >= 500 ? faultMessageOf(error) : known;
    // A download whose stream failed has set these already.
    for (const part of ['type', 'length', 'disposition']) void reply.removeHeader(`content-${part}`);
    return reply.code(status).send({ errors: [{ message, extensions: { code: refusal?.code } }] });
  });
}

export async function createApp(platform: Platform): Promise<FastifyInstance> {
  const app = fastify({
    bodyLimit: MAX_GUEST_BODY_BYTES,
    forceCloseConnections: true,
    genReqId: requestIdOf,
    rewriteUrl: ({ url = '/', headers }) => divertVisitors({ url: resolveAlias(url), headers }),
    trustProxy: platform.config.trustProxy?.join() || false,
    routerOptions: { ignoreTrailingSlash: true },
  });
  logRequests(app, platform.log);
  reportErrors(app, platform);
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: POLICY },
    strictTransportSecurity: platform.publicUrl.startsWith('https:') && { includeSubDomains: false },
  });
  // Only a header authenticates, never a cookie, so an extension gains nothing here without a token of its own.
  await app.register(cors, {
    origin: /^(chrome|moz)-extension:\/\//,
    exposedHeaders: ['content-disposition'],
    maxAge: 7200,
  });
  acceptUbjson(app);
  await app.register(formbody);
  await app.register(multipart, {
    throwFileSizeLimit: false,
    limits: { fileSize: MAX_UPLOAD_BYTES, fieldSize: MAX_BODY_BYTES, files: 20, fields: 4 },
  });

  await serveMetrics(app, platform);
  app.addHook('onRequest', async (request, reply) => {
    if (!request.url.startsWith('/apis/')) return;
    platform.foreground?.track(reply.raw);
    void reply.header('cache-control', 'no-store');
  });

  app.get('/healthz', async (_request, reply) => {
    const answers = await sql`select 1`.execute(platform.db).catch(() => undefined);
    return answers ? { status: 'ok' } : reply.code(503).send({ status: 'The database does not answer.' });
  });

  const callers = new WeakMap<FastifyRequest, Promise<RequestContext>>();
  const member = (request: FastifyRequest): Promise<RequestContext> => {
    const identify = request.headers['x-api-key'] ? authenticateKey : authenticate;
    const caller = callers.get(request) ?? identify(platform, request);
    callers.set(request, caller);
    return caller;
  };
  const guest = async ({ ip }: FastifyRequest): Promise<RequestContext> => ({
    ...contextFor(platform, GUEST),
    tokenId: null,
    address: ip,
  });
  if (platform.config.rateLimit) limitRate(app, platform.config.rateLimit, member);
  // The caller is known before a large body is read.
  const forMembers = {
    bodyLimit: MAX_BODY_BYTES,
    onRequest: async (request: FastifyRequest) => void (await member(request)),
  };
  app.post('/apis/graphql', forMembers, graphqlEndpoint(platform, schema, member, ostorlabDialect));
  app.post('/apis/public_graphql', graphqlEndpoint(platform, publicSchema, guest));
  const visitor = async (request: FastifyRequest): Promise<RequestContext> =>
    admitVisitor(await guest(request), request);
  app.post(SHARED_GRAPHQL_PATH, graphqlEndpoint(platform, sharedPart(schema), visitor));
  let schemaText: string | undefined;
  app.get(SCHEMA_PATH, (_request, reply) =>
    reply.type('text/plain; charset=utf-8').send((schemaText ??= `${printSchema(schema)}\n`)),
  );
  for (const area of areas) area.routes?.(app, { member, guest });

  await servePortal(app);
  return app;
}
